#include "game/looking/sights.hpp"

#include <algorithm>
#include <set>

#include "game/visit/visit_view.hpp"
#include "world/sol/hand.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {
namespace {

std::vector<Sight> furniture_in(const VisitView& visit) {
  using enum Sight::Kind;
  const Level& level = visit.rules().level;
  const auto on_ground = [&level](Cell cell) {
    return Footing{cell, std::max(level.ground.height(cell), 0)};
  };
  std::vector<Sight> sights;
  if (level.goal != no_goal) sights.push_back({goal, on_ground(level.goal)});
  for (int i = 0; i < std::ssize(level.gates); ++i) sights.push_back({gate, level.gates[i].place, i});
  for (const Sensor& sensor : level.sensors)
    sights.push_back({sensor.kind == SensorKind::plate ? plate : sun_lock, sensor.place});
  for (int i = 0; i < std::ssize(level.listeners); ++i)
    sights.push_back({listener, level.listeners[i].place, i});
  for (int i = 0; i < std::ssize(visit.level()->bells); ++i)
    sights.push_back({bell, on_ground(visit.level()->bells[i].cell), i});
  for (const Cell cell : visit.level()->orbs) sights.push_back({orb, on_ground(cell)});
  return sights;
}

Sight sight_of(const World& world, ThingId id) {
  return {Sight::Kind::thing, place_of(world.things[id]), static_cast<int>(id)};
}

std::optional<Sight> sight_of_fixture(const VisitView& visit, int index) {
  const Rules& rules = visit.rules();
  const Fixture fixture = rules.fixtures()[index];
  const bool is_secret = fixture.kind == Fixture::Kind::rune && rules.level.runes[fixture.index].is_hidden;
  if (is_secret || (fixture.kind != Fixture::Kind::slot && !offer_of(rules, visit.world(), fixture)))
    return std::nullopt;
  return Sight{Sight::Kind::fixture, place_of(rules, visit.world(), fixture), index};
}

// What lies in water matters more than the water.
ThingId what_it_covers(const Rules& rules, const World& world, ThingId top) {
  const Thing& water = world.things[top];
  for (const ThingId id : world.things.in_cell(water.cell)) {
    if (is_fluid(water) && id != top && id != rules.sol && world.things[id].height <= water.height &&
        is_in_sight(rules, world, id))
      return id;
  }
  return top;
}

void pass_over_its_like(const World& world, ThingId first, std::set<ThingId>& passed) {
  for (std::vector<ThingId> open{first}; !open.empty();) {
    const Thing& here = world.things[open.back()];
    open.pop_back();
    for (const Cell side : four_sides) {
      for (const ThingId id : world.things.in_cell(here.cell + side)) {
        const Thing& next = world.things[id];
        if (next.noun == here.noun && next.statuses == here.statuses && next.height == here.height &&
            passed.insert(id).second)
          open.push_back(id);
      }
    }
  }
}

}  // namespace

bool is_in_sight(const Rules& rules, const World& world, ThingId id) {
  const Thing& thing = world.things[id];
  return is_present(thing) && !has_power_over(thing, Power::hidden, world.things[rules.sol].noun);
}

std::vector<Sight> sights_in(const VisitView& visit) {
  const Rules& rules = visit.rules();
  const World& world = visit.world();
  std::vector<Sight> sights{sight_of(world, rules.sol)};
  std::set<ThingId> passed;
  for (std::size_t i = 0; i < index_of(rules.sol); ++i) {
    const auto id = static_cast<ThingId>(i);
    if (!is_in_sight(rules, world, id) || passed.contains(id)) continue;
    sights.push_back(sight_of(world, id));
    if (world.things[id].has(Trait::liquid)) pass_over_its_like(world, id, passed);
  }
  for (int i = 0; i < std::ssize(rules.fixtures()); ++i) {
    if (const std::optional<Sight> sight = sight_of_fixture(visit, i)) sights.push_back(*sight);
  }
  std::ranges::copy(furniture_in(visit), std::back_inserter(sights));
  return sights;
}

std::optional<Sight> sight_under(const VisitView& visit, const raw::Pointer& pointer) {
  using Over = raw::Pointer::Over;
  const Rules& rules = visit.rules();
  const World& world = visit.world();
  if (pointer.over == Over::thing && pointer.item < static_cast<int>(rules.sol))
    return sight_of(world, what_it_covers(rules, world, static_cast<ThingId>(pointer.item)));
  if (pointer.over == Over::fixture && pointer.item < std::ssize(rules.fixtures()))
    return sight_of_fixture(visit, pointer.item);
  if (pointer.over != Over::ground) return std::nullopt;
  for (const Fixture fixture : rules.fixtures_in(pointer.cell)) {
    const auto index =
        static_cast<int>(std::ranges::find(rules.fixtures(), fixture) - rules.fixtures().begin());
    if (const std::optional<Sight> sight = sight_of_fixture(visit, index)) return sight;
  }
  for (const Sight& sight : furniture_in(visit)) {
    if (sight.place.cell == pointer.cell) return sight;
  }
  if (pointer.through >= 0 && pointer.through < static_cast<int>(rules.sol))
    return sight_of(world, static_cast<ThingId>(pointer.through));
  const bool is_on_sol = pointer.cell == world.sol.passing.cell && !world.things[rules.sol].effects.empty();
  return is_on_sol ? std::optional(sight_of(world, rules.sol)) : std::nullopt;
}

}  // namespace rephrased
