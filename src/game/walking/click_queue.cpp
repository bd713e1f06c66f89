#include "game/walking/click_queue.hpp"

#include "base/ticks.hpp"

namespace rephrased {

void ClickQueue::give(const Order& order) {
  if (!orders_.empty() && order == orders_.back()) return;  // A double click.
  if (orders_.empty() || !order.fixture || !orders_.back().fixture) {
    const std::optional<Stride> under_way = journey_ ? journey_->stride() : in_the_air_;
    *this = {};
    in_the_air_ = under_way;
  }
  append(order);
}

bool ClickQueue::set_out(const Rules& rules, const World& world) {
  constexpr int most_journeys = 6;
  const Order& order = orders_.front();
  const Destination is_there = [&](const World& then, Footing at) {
    return order.can_be_done_from(rules, then, at);
  };
  // Of the places that would do, one that he can come back from is the best.
  if (order.fixture || order.kind == Order::Kind::approach) {
    const std::set<Footing> safe = round_trips(rules, world);
    const Destination is_safe = [&](const World& then, Footing at) {
      return safe.contains(at) && is_there(then, at);
    };
    if (order.must_return || std::ranges::any_of(safe, [&](Footing at) { return is_there(world, at); }))
      journey_ = Journey::plan(rules, world, is_safe);
  }
  if (!journey_ && !order.must_return) journey_ = Journey::plan(rules, world, is_there);
  return journey_ && ++journeys_ <= most_journeys;
}

Intent ClickQueue::finish(Intent last) {
  orders_.pop_front();
  journey_.reset();
  journeys_ = ticks_there_ = 0;
  return last;
}

std::optional<Intent> ClickQueue::carry_out(const Rules& rules, const World& world) {
  const Order& order = orders_.front();
  const Footing here = world.sol.at.footing();
  if (++ticks_there_ > to_ticks(3)) return std::nullopt;
  switch (order.kind) {
    case Order::Kind::walk: return finish({});
    case Order::Kind::interact: return finish({.interact = true});
    case Order::Kind::plunge: return steer(world.sol, {here, order.place});
    case Order::Kind::approach: {
      const Cell side =
          (order.thing == ThingId::none ? order.place.cell : world.things[order.thing].cell) - here.cell;
      return finish({.move = {side.x, side.y}});
    }
    default: break;
  }
  const Wanted is_wanted = [&order](const Offer& offer) { return order.wants(offer); };
  const bool splits = order.kind == Order::Kind::split;
  if (wanted_offer(rules, world, is_wanted)) return finish({.interact = !splits, .split = splits});
  const std::optional<Heading> facing = facing_for(rules, world, here, is_wanted);
  return facing ? std::optional(Intent{.move = creeping(*facing)}) : std::nullopt;
}

std::optional<Intent> ClickQueue::tick(const Rules& rules, const World& world) {
  const Sol& sol = world.sol;
  const bool is_plunging = orders_.front().kind == Order::Kind::plunge && ticks_there_ > 0;
  if (is_plunging && sol.carry) return finish({});
  if (world.watching) journey_.reset();
  if (sol.grounded || sol.carry) in_the_air_.reset();
  if (const std::optional<Intent> stride = journey_ ? journey_->tick(world) : std::nullopt) return stride;
  if (!can_act(rules, world) && !is_plunging) return in_the_air_ ? steer(sol, *in_the_air_) : Intent{};

  std::optional<Intent> intent;
  if (is_plunging || (journey_ && orders_.front().can_be_done_from(rules, world, sol.at.footing()))) {
    intent = carry_out(rules, world);
  } else if (journey_.reset(); set_out(rules, world)) {
    intent = journey_->tick(world).value_or(Intent{});
  }
  if (!intent) *this = {};
  return intent;
}

}  // namespace rephrased
