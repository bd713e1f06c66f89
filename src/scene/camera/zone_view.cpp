#include "scene/camera/zone_view.hpp"

#include <cmath>

#include "base/text.hpp"

namespace rephrased {

namespace {

std::string tenths(float value) {
  const long whole = std::lround(std::abs(value) * 10);
  return fmt::format("{}{}.{}", value < 0 ? "-" : "", whole / 10, whole % 10);
}

}  // namespace

void draw_zone_view(const Painter& painter, const Camera& camera) {
  const LevelFile& level = *painter.visit.level();
  for (const CameraZone& zone : level.camera.zones) {
    glm::vec3 middle = (zone.low + zone.high) / 2.0F;
    middle.y = static_cast<float>(std::max(level.terrain.under(middle).height, 0));
    const Vec2 half{(zone.high.x - zone.low.x) / 2, (zone.high.z - zone.low.z) / 2};
    const Sketch plan = Painter::lying_flat(painter.frame.overlay, middle);
    plan.box(half * -1, half, 0.1F, {faded(painter.hue(Hue::noun), 0.16F)});
    for (const Vec2 corner : {half, half * -1}) {
      for (const Vec2 next : {Vec2{corner.x, -corner.y}, Vec2{-corner.x, corner.y}})
        plan.line(corner, next, 0.05F, {painter.hue(Hue::noun)});
    }
    painter.frame.labels.push_back({{middle}, "", zone.name, painter.hue(Hue::noun)});
  }

  const Shot shot = camera.shot(painter.blend);
  std::vector<std::string>& lines = painter.frame.camera_notes = camera.describe();
  lines.insert(
      lines.end(),
      {fmt::format("focus = [{}, {}, {}]", tenths(shot.focus.x), tenths(shot.focus.y), tenths(shot.focus.z)),
       fmt::format("heading = {}", tenths(shot.heading)), fmt::format("pitch = {}", tenths(shot.pitch)),
       fmt::format("span = {}", tenths(shot.span))});
}

}  // namespace rephrased
