#include "world/things/beams.hpp"

#include <algorithm>
#include <set>

#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

constexpr int lowest_beam = -2;

bool is_clear_and_whole(const Matter& thing) {
  return is_present(thing) && !thing.is(Status::dirty) && !thing.is(Status::broken);
}

bool is_mirror(const Matter& thing) {
  const bool is_ice = thing.has(Trait::liquid) && thing.is(Status::frozen);
  return is_clear_and_whole(thing) && (is_ice || (thing.has(Trait::reflective) && thing.age != Age::old));
}

ThingId in_the_way(const World& world, Footing place, WordId source) {
  for (const ThingId id : world.things.in_cell(place.cell)) {
    const Thing& thing = world.things[id];
    const bool is_opaque = is_solid(thing) || (is_present(thing) && thing.is(Status::dirty));
    if (is_opaque && thing.size != Size::small && fills(thing, place.height, place.height + 1) &&
        !has_power_over(thing, Power::hidden, source))
      return id;
  }
  return ThingId::none;
}

class Tracer {
public:
  Tracer(const Rules& rules, const World& world) : rules_(rules), world_(world) {}

  std::vector<Beam> beams;

  // Follows a beam from mirror to mirror. Each mirror sends on one beam a height and a kind of source.
  void cast(Footing from, Cell way, WordId source) {
    for (;;) {
      Beam& beam = beams.emplace_back(Beam{from, from, way});
      const ThingId met = extend(beam, source);
      if (met == ThingId::none || !is_mirror(world_.things[met])) return;
      from = after(beam);
      way = ahead(world_.things[met].facing);
      if (!reflected_.emplace(from, source).second) return;
    }
  }

private:
  static Footing after(const Beam& beam) {
    return {beam.last.cell + beam.way, beam.last.height - (beam.way == Cell{} ? 1 : 0)};
  }

  ThingId extend(Beam& beam, WordId source) const {
    for (Footing next = after(beam); rules_.level.ground.contains(next.cell) && next.height >= lowest_beam;
         next = after(beam)) {
      const ThingId met = in_the_way(world_, next, source);
      beam.is_stopped = met != ThingId::none || next.height < floor_height(rules_, world_, next.cell);
      if (beam.is_stopped) return met;
      beam.last = next;
    }
    return ThingId::none;
  }

  const Rules& rules_;
  const World& world_;
  std::set<std::pair<Footing, WordId>> reflected_;
};

}  // namespace

bool Beam::passes(Footing place) const {
  if (way == Cell{})
    return place.cell == from.cell && place.height < from.height && place.height >= last.height;
  const int distance = steps_between(from.cell, place.cell);
  return place == Footing{from.cell + way * distance, from.height} && distance > 0 &&
         distance <= steps_between(from.cell, last.cell);
}

bool casts_beams(const Matter& thing) {
  return (thing.is(Status::lit) || thing.has(Trait::overhead)) && is_clear_and_whole(thing);
}

std::vector<Beam> trace_beams(const Rules& rules, const World& world) {
  Tracer tracer(rules, world);
  for (std::size_t i = 0; i < world.things.size(); ++i) {
    const Thing& thing = world.things[static_cast<ThingId>(i)];
    if (!casts_beams(thing)) continue;
    if (thing.has(Trait::player)) {
      for (const Cell side : four_sides) tracer.cast(place_of(thing), side, thing.noun);
    } else {
      tracer.cast(place_of(thing), thing.has(Trait::overhead) ? Cell{} : ahead(thing.facing), thing.noun);
    }
  }
  return std::move(tracer.beams);
}

}  // namespace rephrased
