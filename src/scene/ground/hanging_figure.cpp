#include "scene/ground/hanging_figure.hpp"

#include "base/hash.hpp"
#include "scene/shared_scene.hpp"

namespace rephrased {
namespace {

constexpr float fall_height = 3.2F;
constexpr float flight_radius = 0.9F;
constexpr int most_falling = 400;

}  // namespace

HangingFigure::HangingFigure(const VisitView& visit) {
  const Terrain& terrain = visit.level()->terrain;
  const Place& place = visit.place();
  Random random(terrain.width, terrain.depth);
  const auto hang = [&](const std::vector<std::string>& models, glm::vec3 foot, bool flies) {
    all_.push_back({&models[random.below(static_cast<int>(models.size()))], foot, flies,
                    Spring(random.between(0, 100))});
  };
  const glm::vec3 size(terrain.width, 0, terrain.depth);

  const int falling =
      place.falling.empty() ? 0 : std::min((terrain.width + 4) * (terrain.depth + 4) / 6, most_falling);
  glm::vec3 drift{};
  for (int i = 0; i < falling; ++i) {
    if (i % 2 == 0) drift = {random.between(-2, size.x + 2), 0, random.between(-2, size.z + 2)};
    glm::vec3 foot = drift + glm::vec3{random.around(0.8F), 0, random.around(0.8F)};
    if (terrain.under(foot).cover != Cover::none && i % 2 == 1) continue;
    foot.y = std::max(static_cast<float>(terrain.under(foot).height), sea_level);
    hang(place.falling, foot, false);
  }
  // Small, and off the level's corners, so that none is taken for a BIRD that words can move.
  for (int i = 0; i < 8 && !place.flying.empty(); ++i) {
    const glm::vec3 corner = i < 5 ? glm::vec3(-3.5F, 0, -3.5F) : size + glm::vec3(4, 0, 2);
    hang(place.flying,
         corner + glm::vec3{random.around(1.2F), random.between(1.5F, 3.5F), random.around(1.2F)}, true);
  }
}

glm::mat4 HangingFigure::Hanging::where(float seconds) const {
  if (flies) {
    const Vec2 round = toward(seconds * 60) * flight_radius;
    return placed(foot + glm::vec3(round.x, 0, round.y), {0, seconds * 60 + 90, 15});
  }
  const float fallen = std::fmod(seconds * 0.2F, 1.0F);
  return placed(foot + skyward * (fall_height * (1 - fallen)), {0, foot.x * 200, 0},
                glm::vec3(swell(fallen, 0, 0.08F, 1, 0.04F) + 0.001F));
}

void HangingFigure::observe(const VisitView& visit, SharedScene& scene) {
  const bool is_moving =
      visit.world().won || visit.is_raining() ||
      (visit.level()->is_region && visit.is_reached_by_play() && visit.rules().level.has_story_ended);
  for (Hanging& each : all_) {
    const glm::vec3 away = each.foot - scene.sol_in_level;
    const float near = smooth(((each.flies ? 5.0F : 2.8F) - glm::length(glm::vec2(away.x, away.z))) / 1.2F);
    each.pace += ((is_moving ? 1 : visit.is_opening() ? 0 : near) - each.pace) * 0.08F;
    each.clock.track(each.clock.now() + each.pace * seconds_per_tick);
  }
}

void HangingFigure::draw(const Painter& painter) const {
  for (const Hanging& each : all_) {
    // At the title it would cross the menu.
    if (!painter.frame.view.may_see({each.foot, fall_height}) ||
        (painter.visit.is_at_title() && painter.frame.view.project(each.foot, {1, 1}).x < 0.42F))
      continue;
    const float seconds = each.clock.at(painter.blend);
    const glm::mat4 where = each.where(seconds);
    Drives drives{};
    drives[index_of(Drive::time)] = seconds;
    drives[index_of(Drive::flutter)] = std::sin(seconds * 7);
    for (const Piece& piece : painter.models[*each.model])
      painter.frame.foliage.add(piece.mesh, {where * piece.driven(drives)});
  }
}

}  // namespace rephrased
