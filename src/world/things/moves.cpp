// The part of a beat that moves things, each by one cell, with whatever rests on them.
#include <algorithm>

#include "world/sol/space.hpp"
#include "world/things/beat.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

// A thing whose top has sunk to here is gone.
constexpr int abyss = -3;

bool is_load(const Thing& above, const Thing& below) {
  return rests_on(above, below) && !is_aloft(above);
}

}  // namespace

void Beat::shift(ThingId id, Footing to, bool is_patrol) {
  const Footing from = place_of(scope_.thing(id));
  scope_.raise(event::Moved{id, from});
  if (from.cell != to.cell) scope_.world.things.wake_around(from.cell);
  scope_.world.things.move(id, to.cell, to.height);
  (is_patrol ? wake_for : stir)(scope_, id);
  moved_[index_of(id)] = round_;
  if (id == mount_) ridden_ = {ridden_.cell + to.cell - from.cell, ridden_.height + to.height - from.height};
}

bool Beat::transport(ThingId id, Footing to) {
  if (!has_room(scope_.rules, scope_.world, id, to)) return false;
  if (id == mount_) mount_ = ThingId::none;
  shift(id, to);
  return true;
}

bool Beat::lift(ThingId id) {
  const Rules& rules = scope_.rules;
  World& world = scope_.world;
  if (id == rules.sol) {
    std::optional<Footing>& perch = world.sol.perch;
    if (!perch || has_moved(id) || perch->height >= sky_height ||
        !is_clear(rules, world, perch->cell, perch->height + 1, perch->height + 1 + headroom(rules, world)))
      return false;
    if (world.sol.grounded && world.sol.at.footing() == *perch) ++ridden_.height;
    ++perch->height;
    moved_[index_of(id)] = round_;
    stir(scope_, id);
    return true;
  }

  SmallVector<ThingId, 4> load;
  load.push_back(id);
  for (std::size_t i = 0; i < load.size(); ++i) {
    for (const ThingId other : world.things.in_cell(scope_.thing(id).cell)) {
      if (is_load(scope_.thing(other), scope_.thing(load[i])) && std::ranges::count(load, other) == 0)
        load.push_back(other);
    }
  }
  for (const ThingId lifted : load) {
    const Thing& thing = scope_.thing(lifted);
    if (has_moved(lifted) || thing.is(Power::stopped) || thing.height >= sky_height) return false;
    for (const ThingId other : world.things.in_cell(thing.cell)) {
      const bool is_above = fills(scope_.thing(other), top_of(thing), top_of(thing) + 1);
      if (is_above && collide(thing, scope_.thing(other)) && std::ranges::count(load, other) == 0)
        return false;
    }
  }
  for (const ThingId lifted : load)
    shift(lifted, {scope_.thing(lifted).cell, scope_.thing(lifted).height + 1});
  return true;
}

// What rests on it goes along if there is room, and is otherwise left behind.
void Beat::slide(ThingId id, Cell side, bool is_patrol) {
  const Cell from = scope_.thing(id).cell;
  shift(id, {from + side, scope_.thing(id).height}, is_patrol);
  for (bool is_more = true; is_more;) {
    is_more = false;
    for (const ThingId other : scope_.world.things.in_cell(from)) {
      const Thing& above = scope_.thing(other);
      is_more = is_load(above, scope_.thing(id)) &&
                has_room(scope_.rules, scope_.world, other, {from + side, above.height});
      if (!is_more) continue;
      slide(other, side, is_patrol);
      break;  // The cell's list has changed.
    }
  }
}

bool Beat::try_step(const Wish& wish, Cell side) {
  const Rules& rules = scope_.rules;
  const World& world = scope_.world;
  const ThingId id = wish.thing;
  const auto next = [&] { return Footing{scope_.thing(id).cell + side, scope_.thing(id).height}; };
  const auto is_falling = [&] { return !is_held_up(rules, world, id, place_of(scope_.thing(id))); };
  const bool is_there = wish.until_beside != ThingId::none &&
                        steps_between(scope_.thing(id).cell, scope_.thing(wish.until_beside).cell) <= 1;
  if (has_moved(id) || is_there || !is_present(scope_.thing(id)) || is_falling()) return true;
  if (side == Cell{} || scope_.thing(id).is(Power::stopped) || !has_room(rules, world, id, next()))
    return false;

  slide(id, side, wish.is_patrol);
  if (wish.haste > 0 && is_falling() && has_room(rules, world, id, next()) &&
      is_held_up(rules, world, id, next()))
    slide(id, side, wish.is_patrol);
  return true;
}

void Beat::grant_wishes() {
  std::erase_if(wishes_, [this](const Wish& wish) {
    return wish.thing == scope_.rules.sol || wish.thing == scope_.rules.time;
  });
  if (!std::ranges::is_sorted(wishes_, std::greater{}, &Wish::haste))
    std::ranges::stable_sort(wishes_, std::greater{}, &Wish::haste);

  // A queue moves up together. Going through it from each end in turn frees all of it in two passes.
  bool is_backward = false;
  while (std::erase_if(wishes_, [this](const Wish& wish) { return try_step(wish, wish.side); }) > 0 &&
         !wishes_.empty()) {
    std::reverse(wishes_.begin(), wishes_.end());
    is_backward = !is_backward;
  }
  if (is_backward) std::reverse(wishes_.begin(), wishes_.end());

  for (const Wish& wish : wishes_) {
    if (try_step(wish, wish.other_side)) continue;
    if (wish.verb != WordId::none) strain(wish.thing, wish.verb);
    if (!wish.is_patrol) continue;
    Thing& thing = scope_.world.things.edit(wish.thing);
    thing.facing = turned_by(thing.facing, 2);
    wake_for(scope_, wish.thing);
  }
  wishes_.clear();
}

void Beat::rise_or_fall(ThingId id) {
  const Rules& rules = scope_.rules;
  const World& world = scope_.world;
  const Thing& thing = scope_.thing(id);
  if (moved_[index_of(id)] != Moved::not_yet || id == rules.sol || id == rules.time || is_aloft(thing))
    return;
  for (const ThingId other : world.things.in_cell(thing.cell)) {
    const Thing& water = scope_.thing(other);
    if (other == id || !is_fluid(water) || !fills(water, thing.height, thing.height + 1) ||
        !supports(water, thing))
      continue;
    lift(id);
    return;
  }
  const Footing below{thing.cell, thing.height - 1};
  if (is_held_up(rules, world, id, place_of(thing)) || !has_room(rules, world, id, below)) return;
  shift(id, below);
  if (top_of(scope_.thing(id)) <= abyss) {
    take_away(scope_, id);
  } else if (is_held_up(rules, world, id, below)) {
    scope_.raise(event::Settled{id});
  }
}

}  // namespace rephrased
