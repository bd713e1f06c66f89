#include "game/walking/prospect.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "game/campaign/exits.hpp"
#include "game/walking/edges.hpp"
#include "world/sentences/stones.hpp"
#include "world/sol/dry_spots.hpp"
#include "world/sol/space.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {
namespace {

using Over = raw::Pointer::Over;
using Orders = std::vector<Order>;

std::optional<Fixture> fixture_under(const VisitView& visit, const raw::Pointer& pointer) {
  const Rules& rules = visit.rules();
  if (pointer.over == Over::fixture && pointer.item < std::ssize(rules.fixtures()))
    return rules.fixtures()[pointer.item];
  for (const Fixture fixture : rules.fixtures_in(pointer.cell)) {
    const bool is_secret = fixture.kind == Fixture::Kind::rune && rules.level.runes[fixture.index].is_hidden;
    const bool is_covered = pointer.over == Over::thing && rules.place_of(fixture).height < pointer.height;
    if (!is_secret && !is_covered) return fixture;
  }
  return std::nullopt;
}

std::optional<Order> order_to_use(const VisitView& visit, Fixture fixture) {
  const World& world = visit.world();
  const Order use{
      .kind = Order::Kind::use, .place = place_of(visit.rules(), world, fixture), .fixture = fixture};
  if (const std::optional<Offer> offer = offer_of(visit.rules(), world, fixture))
    return offer->use == Use::carved || offer->use == Use::reading ? std::nullopt : std::optional(use);
  const int held = world.sol.stone;
  if (fixture.kind == Fixture::Kind::pedestal && held != no_stone &&
      world.stones[held].pedestal == fixture.index)
    return Order{.kind = Order::Kind::drop, .place = use.place};
  // He may be on his way to a stone.
  const std::deque<Order>& left = visit.click_queue().left();
  return fixture.kind == Fixture::Kind::slot && !left.empty() && left.back().fixture ? std::optional(use)
                                                                                     : std::nullopt;
}

bool has_exit(const VisitView& visit, Cell cell) {
  const LevelFile& level = *visit.level();
  const auto is_here = [&](const Doorway& doorway) {
    const std::optional<Footing> place = place_of(visit, doorway);
    return place && place->cell == cell && standing_of(visit, doorway) > Standing::shut &&
           // A click that was meant as a walk must not take him back into what he has won.
           (standing_of(visit, doorway) != Standing::won || doorway_in_reach(visit) == &doorway);
  };
  return (cell == level.level.goal && visit.world().won && visit.has_way_on()) ||
         std::ranges::count(level.orbs, cell) > 0 || std::ranges::any_of(level.doorways, is_here) ||
         (visit.palace() != nullptr &&
          std::ranges::count(visit.palace()->memories, cell, &Palace::Memory::cell) +
                  std::ranges::count(visit.palace()->desks, cell, &Palace::Desk::cell) >
              0);
}

bool has_something_to_read(const VisitView& visit, Cell cell) {
  return std::ranges::any_of(visit.level()->lore, [cell](const Lore& lore) {
    return lore.cell == cell && (lore.kind == Lore::Kind::inscription || lore.kind == Lore::Kind::person);
  });
}

// A click on the next region takes him into it.
std::optional<Footing> border_toward(const VisitView& visit, Cell cell) {
  const Level& level = visit.level()->level;
  if (cell.x >= 0 && cell.x < level.ground.width()) return std::nullopt;
  if (!visit.content().campaign.join_of(*visit.level(), cell.x < 0 ? Side::west : Side::east))
    return std::nullopt;
  const Cell border = cell.x < 0 ? Cell{0, level.start.y} : level.goal;
  return Footing{border, level.ground.height(border)};
}

// Only being carried back gets him off a place that has no dry ground.
bool is_stranded(const Rules& rules, const World& world) {
  return !is_dry_footing(rules, world, world.sol.passing) &&
         std::ranges::none_of(round_trips(rules, world),
                              [&](Footing at) { return is_dry_footing(rules, world, at); });
}

// The first that he can get to is the one.
Orders orders_to_walk(const VisitView& visit, const raw::Pointer& pointer) {
  const Rules& rules = visit.rules();
  const World& world = visit.world();
  const Footing place{pointer.cell, pointer.height};
  Orders orders;
  if (pointer.over == Over::thing && pointer.item < static_cast<int>(rules.sol)) {
    const auto id = static_cast<ThingId>(pointer.item);
    const Thing& thing = world.things[id];
    const Footing top{thing.cell, top_of(thing)};
    if (can_stand(rules, world, top)) orders.push_back({.place = top, .thing = id});
    if (can_stand(rules, world, place_of(thing))) orders.push_back({.place = place_of(thing)});
    if (orders.empty() && !is_fluid(thing)) orders.push_back({Order::Kind::approach, place_of(thing), id});
  }
  // What is hidden cannot be pointed at, but he can still stand on it.
  for (const ThingId id : world.things.in_cell(pointer.cell)) {
    const Footing top{pointer.cell, top_of(world.things[id])};
    if (id != rules.sol && !is_in_sight(rules, world, id) && can_stand(rules, world, top))
      orders.push_back({.place = top});
  }
  if (orders.empty() || (pointer.over != Over::thing && can_stand(rules, world, place)))
    orders.insert(orders.begin(), {.place = place});
  if (!can_stand(rules, world, orders.front().place) && is_stranded(rules, world))
    orders.push_back({Order::Kind::plunge, place});
  return orders;
}

void find_way(const Rules& rules, const World& world, const Orders& orders, Prospect& prospect) {
  prospect.order = orders.front();
  for (const Order& order : orders) {
    if (order.kind == Order::Kind::walk && !can_stand(rules, world, order.place)) continue;
    const auto is_there = [&](Footing at) { return order.can_be_done_from(rules, world, at); };
    const std::optional<Route> route = find_route(rules, world, is_there);
    if (!route) continue;
    const bool returns =
        std::ranges::all_of(*route,
                            [&](const Stride& stride) { return can_retrace(rules, world, stride); }) ||
        std::ranges::any_of(round_trips(rules, world), is_there);
    prospect.order = order;
    prospect.way =
        returns || order.place.cell == rules.level.goal ? Prospect::Way::open : Prospect::Way::one_way;
    prospect.route = with_corners_cut(rules, world, *route);
    return;
  }
  const bool is_a_place =
      prospect.order.kind != Order::Kind::walk || can_stand(rules, world, prospect.order.place);
  if (is_a_place && is_lively(rules, world)) prospect.way = Prospect::Way::not_now;
}

}  // namespace

std::optional<Prospect> prospect_of(const VisitView& visit, std::optional<Prospect> before) {
  const Rules& rules = visit.rules();
  const World& world = visit.world();
  const raw::Pointer& pointer = visit.controls().pointer();
  if (!visit.controls().is_pointing() || !pointer.is_in_level()) return std::nullopt;
  Hash hash;
  hash.add(pointer.over, pointer.item, packed({pointer.cell, pointer.height}), packed(world.sol.passing),
           floor_plan_hash(rules, world), world.sol.stone, world.won, world.watching,
           visit.click_queue().left().size());
  if (before && before->occasion == hash.value()) return before;

  const std::optional<Fixture> fixture = fixture_under(visit, pointer);
  Orders orders = orders_to_walk(visit, pointer);
  Prospect prospect{.other_order = orders.front(), .occasion = hash.value()};
  if (fixture && can_split(rules, world, stone_at(world, *fixture)))
    prospect.other_order = {
        .kind = Order::Kind::split, .place = rules.place_of(*fixture), .fixture = fixture};
  if (const std::optional<Order> use = fixture ? order_to_use(visit, *fixture) : std::nullopt) {
    orders = {*use};
  } else if (pointer.over == Over::ground && has_exit(visit, pointer.cell)) {
    orders = {{Order::Kind::interact, {pointer.cell, pointer.height}}};
  } else if (pointer.over == Over::thing && has_exit(visit, pointer.cell) &&
             pointer.cell != rules.level.goal &&
             std::ranges::count(visit.level()->doorways, static_cast<ThingId>(pointer.item),
                                &Doorway::thing) > 0) {
    const auto door = static_cast<ThingId>(pointer.item);
    orders = {{Order::Kind::interact, place_of(world.things[door]), door}};
  } else if (pointer.over == Over::ground && has_something_to_read(visit, pointer.cell)) {
    orders.insert(orders.begin(), {Order::Kind::approach, {pointer.cell, pointer.height}});
  } else if (const std::optional<Footing> border = border_toward(visit, pointer.cell)) {
    orders = {{.place = *border}};
  }
  find_way(rules, world, orders, prospect);
  return prospect;
}

}  // namespace rephrased
