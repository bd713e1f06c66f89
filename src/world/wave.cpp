#include "world/wave.hpp"

#include <algorithm>

#include "base/ticks.hpp"
#include "world/effects.hpp"

namespace rephrased {
namespace {

constexpr int crossing_ticks = to_ticks(1.0);
constexpr int fewest_ticks = to_ticks(0.4);
constexpr int shortest_crossing = 8 * metre;

int distance_to_far_corner(const Ground& ground, Point origin) {
  return length_of(std::max(origin.x, ground.width() * metre - origin.x),
                   std::max(origin.y, ground.depth() * metre - origin.y));
}

}  // namespace

void launch_wave(const Scope& scope, Wave wave, const std::set<WordId>& nouns) {
  World& world = scope.world;
  wave.speed = std::max(distance_to_far_corner(scope.rules.level.ground, wave.origin), shortest_crossing) /
               crossing_ticks;
  wave.least_radius = wave.speed * fewest_ticks;
  for (const WordId noun : nouns) {
    for (const ThingId id : world.things.named(noun)) {
      const Point at = centre_of({world.things[id].cell});
      wave.targets.push_back({length_of(at.x - wave.origin.x, at.y - wave.origin.y), id});
    }
  }
  std::ranges::sort(wave.targets, std::greater{},
                    [](Wave::Target t) { return std::pair(t.distance, t.thing); });

  const bool names_nothing =
      wave.command ? world.things.named(wave.command->subject).empty() : wave.targets.empty();
  scope.raise(event::WaveBegan{wave.origin, wave.speed, wave.command.has_value(), names_nothing});
  world.wave = std::move(wave);
  world.watching = true;
  world.until_beat = 0;
  world.sol.velocity = {};
  world.sol.jump_wish = 0;
}

void advance_wave(const Scope& scope) {
  Wave& wave = *scope.world.wave;
  wave.radius += wave.speed * (scope.world.hurried ? hurry_factor : 1);
  for (; !wave.targets.empty() && wave.targets.back().distance <= wave.radius; wave.targets.pop_back()) {
    obey(scope, wave.targets.back().thing, wave.command);
  }
  if (!wave.targets.empty() || wave.radius < wave.least_radius) return;
  scope.world.wave.reset();
  scope.raise(event::WaveEnded{});
}

}  // namespace rephrased
