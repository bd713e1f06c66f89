#include "game/campaign/exits.hpp"

#include <algorithm>

#include "world/sol/hand.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {
namespace {

bool is_by(const VisitView& visit, Footing place) {
  const Sol& sol = visit.world().sol;
  const Point middle = centre_of(place);
  return length_of(middle.x - sol.at.x, middle.y - sol.at.y) < metre * 5 / 4 &&
         std::abs(place.height - sol.passing.height) <= 1;
}

bool is_by(const VisitView& visit, Cell cell) {
  return is_by(visit, Footing{cell, visit.rules().level.ground.height(cell)});
}

// Whatever else his hand could do comes first.
bool is_hand_free(const VisitView& visit) {
  return can_act(visit.rules(), visit.world()) && !current_offer(visit.rules(), visit.world());
}

}  // namespace

Standing standing_of(const VisitView& visit, const Doorway& doorway) {
  const SharedLevel beyond = visit.content().campaign.find(doorway.level);
  return beyond ? visit.campaign_progress().standing_of(*beyond) : Standing::shut;
}

std::optional<Footing> place_of(const VisitView& visit, const Doorway& doorway) {
  if (doorway.thing == ThingId::none)
    return Footing{doorway.cell, visit.rules().level.ground.height(doorway.cell)};
  const Thing& thing = visit.world().things[doorway.thing];
  const bool is_a_door = is_present(thing) && thing.has(Trait::opens) && !thing.has(Trait::block);
  return is_a_door ? std::optional(place_of(thing)) : std::nullopt;
}

bool lacks_memories(const VisitView& visit) {
  return visit.rules().level.memories < memories_wanted(visit.rules().level);
}

bool can_skip(const VisitView& visit) {
  if (visit.level()->is_region &&
      (visit.rules().level.is_passed || memories_wanted(visit.rules().level) == 0))
    return false;
  return visit.is_in_campaign() && !visit.world().won && !lacks_memories(visit) &&
         !visit.level()->level.is_ending;
}

bool can_go_on(const VisitView& visit) {
  const World& world = visit.world();
  if (!world.won || !visit.has_way_on() || !can_act(visit.rules(), world)) return false;
  const std::optional<Offer> offer = current_offer(visit.rules(), world);
  if (world.sol.at.cell() == visit.rules().level.goal) return !offer || offer->use != Use::unlock;
  return !visit.level()->is_region && !offer && !orb_in_reach(visit) && doorway_in_reach(visit) == nullptr;
}

std::optional<Cell> orb_in_reach(const VisitView& visit) {
  const std::vector<Cell>& orbs = visit.level()->orbs;
  const auto orb = std::ranges::find_if(orbs, [&visit](Cell cell) { return is_by(visit, cell); });
  return orb == orbs.end() || !is_hand_free(visit) ? std::nullopt : std::optional(*orb);
}

const Doorway* doorway_in_reach(const VisitView& visit) {
  const Doorway* nearest = nullptr;
  const auto distance = [&visit](const Doorway& doorway) {
    return steps_between(place_of(visit, doorway)->cell, visit.world().sol.at.cell());
  };
  for (const Doorway& doorway : visit.level()->doorways) {
    const std::optional<Footing> place = place_of(visit, doorway);
    if (place && is_by(visit, *place) && standing_of(visit, doorway) != Standing::hidden &&
        (nearest == nullptr || distance(doorway) < distance(*nearest)))
      nearest = &doorway;
  }
  return nearest != nullptr && is_hand_free(visit) ? nearest : nullptr;
}

SharedLevel memory_in_reach(const VisitView& visit) {
  if (visit.palace() == nullptr || current_offer(visit.rules(), visit.world())) return nullptr;
  const std::vector<Palace::Memory>& memories = visit.palace()->memories;
  const auto memory = std::ranges::find_if(
      memories, [&visit](const Palace::Memory& each) { return is_by(visit, each.cell); });
  return memory == memories.end() ? nullptr : memory->level;
}

const Palace::Desk* desk_in_reach(const VisitView& visit) {
  if (visit.palace() == nullptr || orb_in_reach(visit) || !is_hand_free(visit)) return nullptr;
  const std::vector<Palace::Desk>& desks = visit.palace()->desks;
  const auto desk =
      std::ranges::find_if(desks, [&visit](const Palace::Desk& each) { return is_by(visit, each.cell); });
  return desk == desks.end() ? nullptr : &*desk;
}

}  // namespace rephrased
