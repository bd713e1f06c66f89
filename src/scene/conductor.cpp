#include "scene/conductor.hpp"

#include <algorithm>
#include <utility>

#include "base/match.hpp"
#include "scene/easel.hpp"
#include "scene/water_figure.hpp"
#include "world/matter.hpp"
#include "world/nature.hpp"
#include "world/room.hpp"

namespace rephrased {

namespace {

// Squared, so that equal steps of a slider sound equal.
Volumes volumes_of(const Settings& settings) {
  const auto gain = [&settings](int percent) {
    const float level = static_cast<float>(percent * settings.volume) / 10000;
    return level * level;
  };
  return {{gain(settings.music_volume), gain(settings.effects_volume), gain(settings.ambience_volume)},
          settings.mono};
}

}  // namespace

void Conductor::observe(const Game& game) {
  const auto advance = [this] { layers_ = std::max(layers_, std::min(layers_ + 1, score_layers - 1)); };
  const auto count_wave = [&] {
    if (!std::exchange(has_counted_, true)) advance();
  };
  for (const Event& event : game.events()) {
    match(
        event, [&](const event::WaveBegan&) { has_counted_ = false; },
        [&](const event::Affected&) { count_wave(); }, [&](const event::Renamed&) { count_wave(); },
        [&](const event::DeviceTurned&) { advance(); }, [&](const event::DrawingUnlocked&) { advance(); },
        [](const auto&) {});
  }
  if (game.world().won || game.departure() == Departure::ending) layers_ = score_layers;
  if (game.palace() != nullptr)
    layers_ = std::min(1 + static_cast<int>(game.notebook().known().size()) / 6, score_layers);
  if (has_counted_ && !std::exchange(has_begun_, true))
    layers_ = std::max(layers_, std::min(1 + game.moves(), score_layers - 1));
}

Soundscape Conductor::soundscape(const Game& game, const Shot& shot, std::span<const Beam> beams) const {
  // The ear is between Sol and the middle of the screen, and a little toward the viewer.
  const View view = view_of(shot, 1);
  const glm::vec3 ahead = glm::cross(skyward, view.right);
  Soundscape scape{glm::mix(shot.focus, to_metres(game.world().sol.at), 0.5F) - ahead * 3.0F + skyward * 2.0F,
                   ahead};

  scape.volumes = volumes_of(game.settings());

  // The pen's notes need room.
  const float hush = game.mode() == Mode::draw || game.mode() == Mode::tablet ? 0.6F : 1;
  const std::string& score = (game.is_at_title() ? game.content().places.at("palace") : game.place()).score;
  for (int layer = 1; layer <= score_layers; ++layer)
    scape.drones.push_back({concat(score, ".", layer), layer <= layers_ || game.is_at_title() ? hush : 0});
  for (const std::string& bed : game.place().ambience) scape.drones.push_back({bed, hush});
  if (game.mode() == Mode::menu) return scape;

  const auto offer = [&](std::string_view sound, glm::vec3 at) {
    auto drone = std::ranges::find(scape.drones, sound, &Drone::sound);
    if (drone == scape.drones.end()) drone = scape.drones.insert(drone, {std::string(sound), hush, at});
    if (glm::distance(at, scape.ear) < glm::distance(drone->at.value_or(at), scape.ear)) drone->at = at;
  };
  for (std::size_t i = 0; i < index_of(game.rules().sol); ++i) {
    const auto id = static_cast<ThingId>(i);
    const Thing& thing = game.world().things[id];
    if (!is_present(thing) || is_halted(thing)) continue;
    const glm::vec3 at = to_metres(place_of(thing));
    if (thing.is(Status::burning)) offer("loop.fire", at);
    if (thing.has(Trait::gaseous)) offer("loop.wind", at);
    if (is_turning(game.rules(), game.world(), id)) offer("loop.wheel", at);
    if (std::ranges::any_of(four_sides, [&](Cell side) { return spills(game.rules(), thing, side); }))
      offer("loop.waterfall", at);
  }
  for (const Beam& beam : beams) offer("loop.beam", to_metres(beam.from));
  return scape;
}

}  // namespace rephrased
