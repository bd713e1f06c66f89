#include "content/levels/camera_zone.hpp"

#include "base/text.hpp"
#include "content/levels/level_builder.hpp"

namespace rephrased {

namespace {

void read_box(const Entry& entry, Cell level_size, CameraZone& zone) {
  const Cell at = entry["at"].cell().value_or(Cell{});
  const Cell size = entry["size"].cell().value_or(Cell{1, 1});
  const std::vector<float> heights = entry.numbers("heights");
  zone.low = {at.x, heights.empty() ? -100 : heights[0], at.y};
  zone.high = zone.low + glm::vec3(size.x, 0, size.y);
  zone.high.y = heights.empty() ? 100 : heights[1];
  if (size.x < 1 || size.y < 1) {
    entry["size"].fault("a zone is at least one cell each way");
  } else if (zone.high.x <= 0 || zone.high.z <= 0 || at.x >= level_size.x || at.y >= level_size.y) {
    entry["at"].fault("this zone lies outside the level, where Sol can never be");
  }
  if (zone.high.y < zone.low.y) entry["heights"].fault("give the lower height first");
}

}  // namespace

void place_camera_zone(const Entry& entry, LevelBuilder& builder) {
  CameraZone zone{entry["name"].text_or(fmt::format("line {}", entry.table().line()))};
  read_box(entry, {builder.file.terrain.width, builder.file.terrain.depth}, zone);
  zone.priority = entry.whole("priority").value_or(0);
  if (const auto focus = entry.numbers("focus"); !focus.empty()) zone.focus = {focus[0], focus[1], focus[2]};
  if (entry["span"]) zone.span = entry.number("span");
  for (const Value& item : entry["frames"].items()) zone.frames.push_back(item.cell().value_or(Cell{}));
  zone.heading = entry.number("heading");
  zone.pitch = entry.number("pitch");
  zone.track = entry.number("track");
  if (const auto clamp = entry.numbers("clamp"); !clamp.empty())
    zone.clamp = glm::abs(glm::vec2(clamp[0], clamp[1]));
  zone.blend = entry["blend"].choice_or(zone.blend, "blend");
  zone.seconds = entry.number("seconds");
  zone.margin = entry.number("margin");
  builder.file.camera.zones.push_back(std::move(zone));
}

}  // namespace rephrased
