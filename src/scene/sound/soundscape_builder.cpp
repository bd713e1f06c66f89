#include "scene/sound/soundscape_builder.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/match.hpp"
#include "scene/painter.hpp"
#include "scene/things/water_figure.hpp"
#include "world/things/matter.hpp"
#include "world/things/nature.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

constexpr float tune_gain =
    0.7F;  // A region's own tune is sparse, and would stand out over the first layer alone.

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

void SoundscapeBuilder::observe(const VisitView& visit) {
  const auto advance = [this] { layers_ = std::max(layers_, std::min(layers_ + 1, score_layers - 1)); };
  const auto count_wave = [&] {
    if (!std::exchange(has_counted_, true)) advance();
  };
  for (const Event& event : visit.events()) {
    match(
        event, [&](const event::WaveBegan&) { has_counted_ = false; },
        [&](const event::Affected&) { count_wave(); }, [&](const event::Renamed&) { count_wave(); },
        [&](const event::DeviceTurned&) { advance(); }, [&](const event::DrawingUnlocked&) { advance(); },
        [](const auto&) {});
  }
  if (visit.world().won || visit.departure() == Departure::ending) layers_ = score_layers;
  if (const Level& level = visit.rules().level; visit.level()->is_region)
    layers_ = 1 + (score_layers - 1) * std::min(level.memories, memories_wanted(level)) /
                      std::max(memories_wanted(level), 1);
  if (visit.palace() != nullptr)
    layers_ = std::min(1 + static_cast<int>(visit.notebook().known().size()) / 6, score_layers);
  if (has_counted_ && !std::exchange(has_begun_, true))
    layers_ = std::max(layers_, std::min(1 + visit.moves(), score_layers - 1));
}

void SoundscapeBuilder::add_music(const VisitView& visit, float hush, Soundscape& scape) const {
  const bool is_ending = !visit.is_at_title() &&
                         (visit.is_raining() ||
                          (visit.in<MenuMode>() && visit.find<MenuMode>()->root().screen == Screen::ending));
  const bool is_remembering =
      !is_ending && visit.memory_showing() && !visit.content().campaign.is_closing(*visit.level());
  if (is_ending || is_remembering) scape.drones.push_back({is_ending ? "ending.1" : "memory.1", hush});
  const Place& place = visit.is_at_title() ? visit.content().places.at("palace") : visit.place();
  // Every layer of the score is named, even a silent one, so that all stay in step.
  std::set<int> layers;
  for (int layer = 1; layer <= score_layers; ++layer) layers.insert(layer);
  for (const auto& [name, other] : visit.content().places) {
    if (other.tune != 0 && other.score == place.score) layers.insert(other.tune);
  }
  for (const int layer : layers) {
    const bool plays =
        !is_ending && !is_remembering && (layer <= layers_ || layer == place.tune || visit.is_at_title());
    scape.drones.push_back({fmt::format("{}.{}", place.score, layer),
                            plays ? hush * (layer > score_layers ? tune_gain : 1) : 0});
  }
}

Soundscape SoundscapeBuilder::soundscape(const VisitView& visit, const Shot& shot,
                                         std::span<const Beam> beams) const {
  // The ear is between Sol and the middle of the screen, and a little toward the viewer.
  const View view = view_of(shot, 1);
  const glm::vec3 ahead = glm::cross(skyward, view.right);
  Soundscape scape{
      glm::mix(shot.focus, to_metres(visit.world().sol.at), 0.5F) - ahead * 3.0F + skyward * 2.0F, ahead};

  scape.volumes = volumes_of(visit.settings());

  // The pen's notes need room.
  const float hush = visit.is_on_floor() || visit.is_on_tablet() ? 0.6F : 1;
  add_music(visit, hush, scape);
  if (visit.is_raining()) scape.drones.push_back({"loop.rain", hush});
  for (const std::string& bed : visit.place().ambience) scape.drones.push_back({bed, hush});
  if (visit.in<MenuMode>()) return scape;

  const auto offer = [&](std::string_view sound, glm::vec3 at) {
    auto drone = std::ranges::find(scape.drones, sound, &Drone::sound);
    if (drone == scape.drones.end()) drone = scape.drones.insert(drone, {std::string(sound), hush, at});
    if (glm::distance(at, scape.ear) < glm::distance(drone->at.value_or(at), scape.ear)) drone->at = at;
  };
  for (std::size_t i = 0; i < index_of(visit.rules().sol); ++i) {
    const auto id = static_cast<ThingId>(i);
    const Thing& thing = visit.world().things[id];
    if (!is_present(thing) || is_halted(thing)) continue;
    const glm::vec3 at = to_metres(place_of(thing));
    if (thing.is(Status::burning)) offer("loop.fire", at);
    if (thing.has(Trait::gaseous)) offer("loop.wind", at);
    if (is_turning(visit.rules(), visit.world(), id)) offer("loop.wheel", at);
    if (std::ranges::any_of(four_sides, [&](Cell side) { return spills(visit.rules(), thing, side); }))
      offer("loop.waterfall", at);
  }
  for (const Beam& beam : beams) offer("loop.beam", to_metres(beam.from));
  return scape;
}

}  // namespace rephrased
