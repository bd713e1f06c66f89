#include "game/campaign/exits.hpp"

#include <algorithm>

#include "world/sol/hand.hpp"

namespace rephrased {
namespace {

bool is_by(const VisitView& visit, Cell cell) {
  const Sol& sol = visit.world().sol;
  const Point middle = centre_of({cell});
  return length_of(middle.x - sol.at.x, middle.y - sol.at.y) < metre * 5 / 4 &&
         std::abs(visit.rules().level.ground.height(cell) - sol.passing.height) <= 1;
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

bool lacks_memories(const VisitView& visit) {
  return visit.rules().level.memories < memories_wanted(visit.rules().level);
}

bool can_skip(const VisitView& visit) {
  return visit.is_in_campaign() && !visit.world().won && !lacks_memories(visit) &&
         !visit.level()->level.is_ending;
}

bool can_go_on(const VisitView& visit) {
  const World& world = visit.world();
  if (!world.won || !visit.has_way_on() || !can_act(visit.rules(), world)) return false;
  const std::optional<Offer> offer = current_offer(visit.rules(), world);
  if (world.sol.at.cell() == visit.rules().level.goal) return !offer || offer->use != Use::unlock;
  return !offer && !orb_in_reach(visit) && doorway_in_reach(visit) == nullptr;
}

std::optional<Cell> orb_in_reach(const VisitView& visit) {
  const std::vector<Cell>& orbs = visit.level()->orbs;
  const auto orb = std::ranges::find_if(orbs, [&visit](Cell cell) { return is_by(visit, cell); });
  return orb == orbs.end() || !is_hand_free(visit) ? std::nullopt : std::optional(*orb);
}

const Doorway* doorway_in_reach(const VisitView& visit) {
  const Doorway* nearest = nullptr;
  const auto distance = [&visit](const Doorway& doorway) {
    return steps_between(doorway.cell, visit.world().sol.at.cell());
  };
  for (const Doorway& doorway : visit.level()->doorways) {
    if (is_by(visit, doorway.cell) && standing_of(visit, doorway) != Standing::hidden &&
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

}  // namespace rephrased
