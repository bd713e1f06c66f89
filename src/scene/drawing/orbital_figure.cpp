#include "scene/drawing/orbital_figure.hpp"

#include "game/lore/names.hpp"
#include "scene/shared_scene.hpp"
#include "world/sentences/speech.hpp"

namespace rephrased {
namespace {

constexpr int most_in_fan = 7;
constexpr float fan_radius = 2.55F;

struct Pose {
  glm::vec3 offset{};
  float size = 0;
};

// The paths are ellipses that lie along the rim and nest outward, so that the widest still clears it.
Vec2 on_path(const Tuning::Orbital& tuning, std::size_t rank, float degrees) {
  const std::size_t path = rank / 2;
  const auto nth = static_cast<float>(path);
  const Vec2 round = toward(degrees);
  return turned_clockwise({round.x * (0.14F + 0.17F * nth) + 0.07F * nth,
                           1 + tuning.distance + 0.04F * nth + round.y * (0.1F + 0.11F * nth)},
                          tuning.bearing);
}

Pose circling(std::size_t rank, std::size_t count, float seconds) {
  const Vec2 way = toward(seconds * 70 + 360 * static_cast<float>(rank) / static_cast<float>(count));
  return {{way.x * 0.95F, 0.85F, way.y * 0.95F}, 0.52F};
}

// An arch over his head. A long list slides along it, to keep the chosen word in view.
Pose fanned(const Chooser& chooser, int rank, const View& view) {
  const auto count = static_cast<int>(chooser.words().size());
  const int shown = std::min(count, most_in_fan);
  const int first = std::clamp(chooser.index() - shown / 2, 0, count - shown);
  const float place =
      static_cast<float>(std::clamp(rank - first, -1, shown)) - static_cast<float>(shown - 1) / 2;
  const Vec2 way = toward(place * 23) * fan_radius;
  const bool is_in_view = rank >= first && rank < first + shown;
  const float size = rank == chooser.index() ? 1.0F : 0.7F;
  return {view.right * way.x + view.up * (way.y + 0.1F), is_in_view ? size : 0};
}

}  // namespace

Vec2 floor_orbit_point(const Tuning::Orbital& tuning, std::size_t rank, float seconds) {
  // The paths turn together, out of step, so that runes keep apart.
  const std::size_t path = rank / 2;
  return on_path(tuning, rank,
                 seconds * 16 + 180 * static_cast<float>(rank % 2) + 75 * static_cast<float>(path));
}

void OrbitalFigure::observe(const VisitView& visit, SharedScene& scene) {
  const FloorPlace floor = scene.floor.place(1);
  const View view = view_of(scene.camera.shot(1), 1);
  seconds_ += seconds_per_tick;
  overhead_.observe(visit.world(), visit.events());
  overhead_size_.follow(visit.world().waiting || visit.world().wave ? 1 : 0, 0.35F, 0.7F);

  const bool on_floor = visit.drawing() != nullptr && visit.drawing()->floor();
  const std::vector<WordId> stored(visit.notebook().stored().begin(), visit.notebook().stored().end());
  const std::vector<WordId>& words = visit.orbital() != nullptr ? visit.orbital()->words() : stored;
  for (const WordId word : words) figures_.try_emplace(word);

  for (auto& [word, figure] : figures_) {
    const auto rank = static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
    const bool is_offered = rank < words.size();
    Pose pose{skyward};
    if (is_offered && on_floor) {
      const Tuning::Orbital& tuning = visit.content().tuning.orbital;
      pose = {floor.place(floor_orbit_point(tuning, rank, seconds_)) + skyward * tuning.height -
                  to_metres(visit.world().sol.at),
              0.42F};
    } else if (is_offered && visit.orbital() != nullptr) {
      pose = fanned(*visit.orbital(), static_cast<int>(rank), view);
    } else if (is_offered && visit.shows_orbital()) {
      pose = circling(rank, words.size(), seconds_);
    }
    figure.offset.follow(pose.offset, visit.orbital() != nullptr ? 0.45F : 0.2F);
    figure.size.follow(pose.size, 0.3F);
    const float heard_glow = visit.orbital() != nullptr && visit.orbital()->word() == word ? 1.0F : 0.55F;
    figure.glow.follow(is_heard(visit.rules(), visit.world(), word) ? heard_glow : 0.05F, 0.3F);
    figure.shake.follow(0, 0.5F, 0.12F);
  }

  for (const Event& event : visit.events()) {
    const auto* unheard = std::get_if<event::WordUnheard>(&event);
    if (unheard != nullptr && figures_.contains(unheard->word)) figures_[unheard->word].shake.kick(14);
  }
}

void OrbitalFigure::draw(const Painter& painter) const {
  const glm::vec3 sol = sol_->at(painter.blend);
  const VisitView& visit = painter.visit;
  const FloorPlace& floor = painter.frame.floor;
  const Tuning& tuning = painter.content().tuning;
  Stage& stage = floor.presence > 0 || visit.orbital() != nullptr ? painter.frame.front : painter.frame.level;

  for (std::size_t rank = 0; rank < visit.notebook().stored().size() && floor.presence > 0; rank += 2) {
    std::vector<Vec2> path;
    for (int step = 0; step <= 48; ++step)
      path.push_back(on_path(tuning.orbital, rank, static_cast<float>(step) * 7.5F));
    Sketch(painter.frame.overlay, floor.centre + skyward * tuning.orbital.height, floor.east, floor.north)
        .path(path, 0.008F, {faded(rgb(0xaeb9ee), 0.35F * floor.presence)});
  }
  for (const WordId word : visit.orbital() != nullptr ? visit.orbital()->words() : std::vector<WordId>{}) {
    if (figures_.contains(word)) painter.frame.hotspots.push_back({sol + figures_.at(word).offset.now()});
  }
  for (const auto& [word, figure] : figures_) {
    const glm::vec3 at =
        (floor.presence > 0 ? to_metres(visit.world().sol.at) : sol) + figure.offset.at(painter.blend);
    painter.rune(
        stage, word, at,
        {figure.size.at(painter.blend), figure.glow.at(painter.blend), figure.shake.at(painter.blend)});
    if (visit.orbital() == nullptr || visit.orbital()->word() != word) continue;
    const Sphere over{sol + painter.frame.view.up * (fan_radius + 0.1F), 0.6F};
    if (is_heard(visit.rules(), visit.world(), word)) {
      painter.label(word, over, 1);
    } else {
      painter.frame.labels.push_back({over, name_if_any(visit, word), painter.content().texts("word.unheard"),
                                      colour_of(painter.content(), word)});
    }
  }

  // Seen from above, "over his head" would hide him, so there it is up the screen from him.
  const float lifted = visit.world().sol.stone == no_stone ? 0 : 0.9F;
  const glm::vec3 above =
      skyward * (tuning.overhead.height + lifted) + painter.frame.view.up * (0.75F * floor.presence);
  for (const Overhead::Place& place : overhead_.places()) {
    const glm::vec3 at = sol + above + painter.frame.view.right * (place.side * tuning.overhead.separation) +
                         skyward * painter.bob(place.side * 3);
    painter.rune(painter.frame.front, place.word, at,
                 {tuning.overhead.size * overhead_size_.at(painter.blend), 1});
  }
}

}  // namespace rephrased
