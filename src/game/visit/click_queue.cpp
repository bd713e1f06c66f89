#include "game/visit/click_queue.hpp"

#include "base/ticks.hpp"

namespace rephrased {

namespace {

constexpr int stride_patience = to_ticks(3);

}  // namespace

std::optional<Intent> ClickQueue::go_on(const Rules& rules, const World& world) {
  const Wanted is_next = [this](const Offer& offer) {
    return offer.fixture == fixtures_.front() && offer.use != Use::split;
  };
  if (!route_) {
    if (!can_act(rules, world)) return Intent{};
    const std::set<Footing> safe = round_trips(rules, world);
    const auto route = find_route(
        rules, world, [&](Footing at) { return safe.contains(at) && facing_for(rules, world, at, is_next); });
    if (!route) return std::nullopt;
    route_.emplace(route->begin(), route->end());
    route_->push_front({world.sol.at.footing(), world.sol.at.footing()});
    patience_ = stride_patience;
  }
  if (!route_->empty() && has_arrived(world.sol, route_->front().to)) {
    route_->pop_front();
    patience_ = stride_patience;
  }
  if (--patience_ == 0 || world.sol.carry) return std::nullopt;
  if (!route_->empty()) return steer(world.sol, route_->front());

  if (can_act(rules, world) && wanted_offer(rules, world, is_next)) {
    fixtures_.pop_front();
    route_.reset();
    return Intent{.interact = true};
  }

  const std::optional<Heading> facing = facing_for(rules, world, world.sol.at.footing(), is_next);
  return facing ? std::optional(Intent{.move = creeping(*facing)}) : std::nullopt;
}

std::optional<Intent> ClickQueue::tick(const Rules& rules, const World& world) {
  const std::optional<Intent> intent = go_on(rules, world);
  if (!intent) *this = {};
  return intent;
}

}  // namespace rephrased
