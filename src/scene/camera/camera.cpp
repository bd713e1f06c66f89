#include "scene/camera/camera.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "scene/painter.hpp"

namespace rephrased {

namespace {

constexpr float zoom_step = 0.78F;
constexpr float showcase_rate = 0.11F;
constexpr float widest_swing = 10;  // Degrees that a leading camera turns from the zone's heading.

Shot arriving(Shot shot) {
  shot.span *= 1.07F;
  return shot;
}

// A lean shifts a little toward all the things. The others close in on the next target, and draw back on a
// long way so as to keep their bearings.
Shot showcase_shot(const Showcase& showcase, const Shot& usual, const Shot& now) {
  Shot shot = usual;
  if (showcase.manner() == Showcase::Manner::lean) {
    glm::vec3 middle{};
    for (const Showcase::Target& target : showcase.targets())
      middle += to_metres(target.middle) / static_cast<float>(showcase.targets().size());
    const glm::vec3 lean = (middle - usual.focus) * 0.2F;
    shot.focus += lean / std::max(glm::length(lean) / 1.2F, 1.0F);
    shot.span *= 0.96F;
    return shot;
  }
  const glm::vec3 target = to_metres(showcase.target().middle);
  const float breadth = static_cast<float>(showcase.target().breadth) / metre;
  shot.focus = target + glm::clamp((usual.focus - target) * 0.25F, -1.5F, 1.5F);
  shot.span = std::min(std::max({usual.span * 0.74F, 7.5F, breadth * 2 + 4}), usual.span);
  shot.span += std::clamp(glm::distance(now.focus, shot.focus) - 6, 0.0F, usual.span);
  if (showcase.manner() == Showcase::Manner::lead) {
    const float aside = glm::dot(target - to_metres(showcase.origin()), view_of(usual, 1).right);
    shot.heading += std::clamp(aside * 1.5F, -widest_swing, widest_swing);
    shot.pitch = std::max(usual.pitch - 6, 20.0F);
  }
  return shot;
}

}  // namespace

Camera::Camera(const LevelFile& level, glm::vec3 sol)
    : zones_(level, sol), walking_(zones_.goal()), dolly_(arriving(zones_.goal())), sol_(sol) {}

void Camera::obey(const Viewpoint& viewpoint, bool at_once) {
  if (std::exchange(wanted_turn_, viewpoint.degrees()) != viewpoint.degrees()) zones_.turn(wanted_turn_);
  const auto zoom = static_cast<float>(viewpoint.zoom());
  if (at_once) std::tie(turn_, zoom_) = std::pair(Spring(wanted_turn_), Spring(zoom));
  turn_.follow(wanted_turn_, 0.22F);
  zoom_.follow(zoom, 0.28F);
  overhead_.follow(viewpoint.is_overhead(), at_once ? 1 : 16);
}

void Camera::pop(std::string_view name) {
  for (Cinematic& cinematic : stack_) cinematic.popped = cinematic.popped || cinematic.name == name;
}

void Camera::take_over(const Camera& other, glm::vec3 offset) {
  Zones own = std::move(zones_);
  if (wanted_turn_ != other.wanted_turn_) own.turn(other.wanted_turn_);
  *this = other;
  zones_ = std::move(own);
  walking_.shift(offset);
  dolly_.shift(offset);
  sol_.shift(offset);
  for (Cinematic& cinematic : stack_) cinematic.shot.focus += offset;
  zones_.follow(sol_.now());
}

void Camera::cut() {
  dolly_ = Dolly(zones_.goal());
  for (Cinematic& cinematic : stack_) {
    for (int twice = 0; twice < 2; ++twice) cinematic.weight.follow(!cinematic.popped, 1);
  }
}

void Camera::tick(glm::vec3 sol, const std::optional<Showcase>& showcase) {
  zones_.follow(sol);
  sol_.follow(sol + skyward * 0.6F, 0.12F);
  const Shot usual = zones_.goal();
  walking_.follow(usual, zones_.rate());
  showing_.reset();
  if (showcase && !showcase->is_over()) showing_ = showcase->manner();
  dolly_.follow(showing_ ? showcase_shot(*showcase, usual, dolly_.at(1)) : usual,
                showing_ ? showcase_rate : zones_.rate());

  std::erase_if(stack_, [](const Cinematic& c) { return c.popped && c.weight.now() == 0; });
  for (Cinematic& cinematic : stack_) cinematic.weight.follow(!cinematic.popped, cinematic.ticks);
}

Shot Camera::shot(float blend) const {
  Shot shot = dolly_.at(blend);
  Shot above = zones_.overhead(sol_.at(blend));
  above.heading = shot.heading;
  shot = between(shot, above, overhead_.at(blend));
  shot.heading += turn_.at(blend);
  const float scale = std::pow(zoom_step, zoom_.at(blend));
  shot.span *= scale;
  shot.focus += (sol_.at(blend) - shot.focus) * (1 - std::min(scale * scale, 1.0F));
  for (const Cinematic& cinematic : stack_) shot = between(shot, cinematic.shot, cinematic.weight.at(blend));
  return shot;
}

std::vector<std::string> Camera::describe() const {
  const auto percent = [](float weight) { return fmt::format("{}%", std::lround(weight * 100)); };
  std::vector<std::string> lines{"level"};
  for (const CameraZone* zone : zones_.stack())
    lines.push_back(
        fmt::format("{}: priority {}, {}", zone->name, zone->priority, percent(zones_.weight_of(*zone))));
  if (showing_)
    lines.push_back(fmt::format("showcase: {}", std::array{"pause", "lead", "lean"}[index_of(*showing_)]));
  for (const Cinematic& cinematic : stack_)
    lines.push_back(fmt::format("{}: {}", cinematic.name, percent(cinematic.weight.now())));
  std::ranges::reverse(lines);
  return lines;
}

}  // namespace rephrased
