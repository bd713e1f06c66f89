#include "solver/graph/floor_plan.hpp"

#include <algorithm>

#include "world/sol/hand.hpp"
#include "world/sol/space.hpp"
#include "world/sol/walking.hpp"

namespace rephrased {

void FloorPlans::show(const World& world, bool is_felt) {
  world_ = &world;
  is_felt_ = is_felt;
  const std::uint64_t hash = floor_plan_hash(*rules_, world) + (is_felt ? 1 : 0);
  if (std::exchange(shown_, hash) == hash && plan_ != nullptr) return;
  plan_ = &plans_[hash];
  if (!plan_->first_in_cell.empty()) return;
  const Ground& ground = rules_->level.ground;
  plan_->first_in_cell.assign(static_cast<std::size_t>(ground.width()) * ground.depth(), -1);
  budget_->spend(plan_->first_in_cell.size() / 16);
  bytes_ += sizeof(Plan) + plan_->first_in_cell.size() * sizeof(int);
}

void FloorPlans::forget_if_large() {
  constexpr std::size_t most_bytes = 12 << 20;
  if (bytes_ < most_bytes) return;
  plans_.clear();
  plan_ = nullptr;
  bytes_ = 0;
}

int FloorPlans::place_at(Footing footing) {
  int& first = plan_->first_in_cell[footing.cell.y * rules_->level.ground.width() + footing.cell.x];
  for (int place = first; place != -1; place = plan_->places[place].next_in_cell) {
    if (plan_->places[place].footing.height == footing.height) return place;
  }
  plan_->places.push_back({footing, first});
  bytes_ += sizeof(Place) + sizeof(Footing);
  return first = static_cast<int>(plan_->places.size()) - 1;
}

void FloorPlans::find_strides(int place) {
  if (plan_->places[place].stride_count >= 0) return;
  const Footing from = plan_->places[place].footing;
  int count = 0;
  const auto add = [&](const std::optional<Stride>& stride) {
    if (!stride) return;
    const int to = place_at(stride->to);
    plan_->places[place].strides[count++] = to;
  };
  for (const Cell side : four_sides) {
    const std::optional<Stride> step = step_toward(*rules_, *world_, from, side);
    add(step);
    if (!step || step->to.height < from.height) add(leap_toward(*rules_, *world_, from, side));
  }
  plan_->places[place].stride_count = count;
}

Area FloorPlans::flood(int from) {
  std::vector<Place>& places = plan_->places;
  const auto id = static_cast<int>(plan_->areas.size());
  std::vector<int> members{from};
  std::vector<int> beyond;
  places[from].area = id;
  find_strides(from);
  for (std::size_t i = 0; i < members.size(); ++i) {
    const int here = members[i];
    for (int stride = 0; stride < places[here].stride_count; ++stride) {
      const int there = places[here].strides[stride];
      if (places[there].area == id) continue;
      if (!is_felt_) find_strides(there);
      const Place& next = places[there];
      const bool leads_back =
          !is_felt_ && std::count(next.strides.begin(), next.strides.begin() + next.stride_count, here) > 0;
      (leads_back ? members : beyond).push_back(there);
      if (leads_back) places[there].area = id;
    }
  }

  Area area{.plan = shown_};
  area.footings.reserve(members.size());
  for (const int member : members) area.footings.push_back(places[member].footing);
  std::sort(area.footings.begin(), area.footings.end());
  for (const int place : beyond) {
    if (places[place].area != id && std::ranges::count(area.exits, places[place].footing) == 0)
      area.exits.push_back(places[place].footing);
  }
  return area;
}

void FloorPlans::furnish(Area& area) {
  Ids reach;
  for (const Footing footing : area.footings) {
    if (footing.cell == rules_->level.goal && can_stand(*rules_, *world_, footing)) area.has_goal = true;
  }
  const std::span<const Fixture> fixtures = rules_->fixtures();
  for (Id i = 0; i < fixtures.size() && fixtures[i].kind != Fixture::Kind::rune; ++i) {
    const Cell cell = rules_->place_of(fixtures[i]).cell;
    const auto reaches = [&](Footing from) {
      return steps_between(from.cell, cell) <= 1 && is_in_reach(*rules_, *world_, from, fixtures[i]);
    };
    if (std::ranges::any_of(area.footings, reaches)) reach.push_back(i);
  }
  area.reach = reaches_.intern(reach);
}

const Area& FloorPlans::area_at(Footing footing) {
  const int place = place_at(footing);
  if (plan_->places[place].area == -1) {
    Area area = flood(place);
    furnish(area);
    budget_->spend(area.footings.size() * (16 + rules_->fixtures().size() / 8));
    plan_->areas.push_back(std::move(area));
  }
  return plan_->areas[plan_->places[place].area];
}

const Area* FloorPlans::area_if_firm(Footing footing) {
  const int place = place_at(footing);
  if (!std::exchange(plan_->places[place].is_tested, true) && can_stand(*rules_, *world_, footing)) {
    const Area& area = area_at(footing);
    plan_->places[place].firm_area = &area;
  }
  return plan_->places[place].firm_area;
}

}  // namespace rephrased
