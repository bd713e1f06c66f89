#include "scene/things/thing_figure.hpp"

#include "world/things/beat.hpp"
#include "world/things/matter.hpp"
#include "world/things/nature.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

float share(bool on) {
  return on ? 1.0F : 0.0F;
}

// Cells of gap between the banks, along one axis.
int gap_along(const Ground& ground, const Thing& deck, Cell axis) {
  constexpr int farthest = 8;
  int gap = 0;
  for (const int way : {1, -1}) {
    for (int step = 1; step < farthest && ground.height(deck.cell + axis * (way * step)) <= deck.height;
         ++step)
      ++gap;
  }
  return gap;
}

// A deck begins along the shorter crossing, whichever way it faces.
float skew_of(const Ground& ground, const Thing& born) {
  const Cell way = ahead(born.facing);
  const bool is_deck = born.has(Trait::aloft) && !born.has(Trait::overhead);
  return is_deck && gap_along(ground, born, {way.y, way.x}) < gap_along(ground, born, way) ? 90 : 0;
}

// What opens stands in line with the walls beside it, whichever way it faces.
float turn_of(const Rules& rules, const Thing& thing) {
  const auto is_wall = [&](Cell side) {
    return rules.level.ground.height(thing.cell + side) > rules.level.ground.height(thing.cell);
  };
  const bool crosswise = ahead(thing.facing).x == 0 && is_wall({0, -1}) && is_wall({0, 1});
  if (crosswise && thing.has(Trait::opens) && !thing.has(Trait::block)) return -90;
  return 180 - 90 * static_cast<float>(thing.facing);
}

// A large thing that is no block grows only as far as leaves its cell plain to see.
glm::vec3 scale_of(const Thing& thing) {
  if (thing.size == Size::small) return glm::vec3(thing.stature > 1 ? 0.3F : 0.42F);
  if (thing.size == Size::normal) return glm::vec3(1);
  if (thing.has(Trait::block)) return {1.03F, 2, 1.03F};
  return thing.has(Trait::flies) ? glm::vec3(1.75F, 1.4F, 1.6F) : glm::vec3(1.3F, 1.15F, 1.3F);
}

std::array<float, 12> shows_of(const Rules& rules, const World& world, const Thing& thing) {
  const bool is_unseen = has_power_over(thing, Power::hidden, world.things[rules.sol].noun);
  return {share(thing.is(Status::open)),
          share(thing.is(Status::frozen)),
          share(thing.is(Status::lit) || (thing.has(Trait::overhead) && !thing.is(Status::dirty))),
          share(thing.is(Status::wet)),
          share(thing.is(Status::dirty)),
          thing.is(Status::burning) ? 0.45F + 0.13F * static_cast<float>(thing.burnt) : 0,
          share(thing.age == Age::old),
          share(thing.is(Power::penetrating) || thing.is(Power::hidden) || thing.is(Power::absent)),
          share(is_unseen || thing.is(Power::absent)),
          share(thing.is(Power::dangerous)),
          share(thing.is(Power::stopped) || thing.stilled),
          share(!thing.gone)};
}

float progress_of(const Rules& rules, const World& world, ThingId id) {
  const int device = rules.birth_of(id).device;
  if (device == no_device) return 0;
  const DeviceProgress now = world.devices[device];
  const int beats = std::max(rules.level.devices[device].states[now.state].after, 1);
  return static_cast<float>(now.state) + static_cast<float>(now.beats) / static_cast<float>(beats);
}

}  // namespace

ThingFigure::ThingFigure(const Rules& rules, const World& world, ThingId id)
    : noun(world.things[id].noun),
      foot(to_metres(place_of(world.things[id]))),
      scale(scale_of(world.things[id])),
      heading(turn_of(rules, world.things[id])),
      progress(progress_of(rules, world, id)),
      skew(skew_of(rules.level.ground, rules.birth_of(id).thing)),
      clock(world.things[id].has(Trait::liquid) ? 0 : Random(id).between(0, 9)) {
  const std::array<float, 12> targets = shows_of(rules, world, world.things[id]);
  for (std::size_t i = 0; i < shows.size(); ++i) shows[i] = Spring<float>(targets[i]);
}

void ThingFigure::follow(const Rules& rules, const World& world, ThingId id) {
  const Thing& thing = world.things[id];
  std::array<float, 12> targets = shows_of(rules, world, thing);
  if (noun != thing.noun) targets[index_of(Show::shown)] = -0.3F;
  if (shows[index_of(Show::shown)].now() <= 0.05F) noun = thing.noun;
  for (std::size_t i = 0; i < shows.size(); ++i) {
    const auto show = static_cast<Show>(i);
    shows[i].follow(targets[i],
                    show == Show::open    ? 0.09F
                    : show == Show::shown ? 0.36F
                                          : 0.18F,
                    show == Show::open ? 0.7F : 1);
  }
  foot.follow(to_metres(place_of(thing)), haste_of(thing));
  scale.follow(scale_of(thing), 0.2F, 0.55F);
  heading.follow(heading.now() + std::remainder(turn_of(rules, thing) - heading.now(), 360.0F), 0.16F, 0.7F);
  flash.follow(0, 0.16F);
  shake.follow(0, 0.7F, 0.1F);
  count.follow(static_cast<float>(thing.counted) / full_count, 0.3F, 0.5F);
  progress.follow(progress_of(rules, world, id), 0.08F);

  const float pace = std::exp2(static_cast<float>(own_haste(rules, world, id))) *
                     (runs_backward(rules, world, id) ? -1.0F : 1.0F);
  clock.track(clock.now() + (is_halted(thing) ? 0 : pace * seconds_per_tick));
  const bool is_running = is_turning(rules, world, id) || (progress.now() > 0.5F && !is_halted(thing));
  spin += ((is_running ? pace : 0) - spin) * 0.06F;
  turns.track(turns.now() + spin * seconds_per_tick / 4);
}

}  // namespace rephrased
