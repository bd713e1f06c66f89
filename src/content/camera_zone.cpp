#include "content/camera_zone.hpp"

#include "base/text.hpp"

namespace rephrased {

namespace {

constexpr std::size_t most_zones = 1000;

void read_box(const Value& table, Cell level_size, CameraZone& zone) {
  const Cell at = table["at"].required().cell().value_or(Cell{});
  const Cell size = table["size"].required().cell().value_or(Cell{1, 1});
  const std::vector<float> heights = table["heights"].numbers(2);
  zone.low = {at.x, heights.empty() ? -100 : heights[0], at.y};
  zone.high = zone.low + glm::vec3(size.x, 0, size.y);
  zone.high.y = heights.empty() ? 100 : heights[1];
  if (size.x < 1 || size.y < 1) {
    table["size"].fault("a zone is at least one cell each way");
  } else if (zone.high.x <= 0 || zone.high.z <= 0 || at.x >= level_size.x || at.y >= level_size.y) {
    table["at"].fault("this zone lies outside the level, where Sol can never be");
  }
  if (zone.high.y < zone.low.y) table["heights"].fault("give the lower height first");
}

CameraZone read_zone(const Value& table, Cell level_size) {
  CameraZone zone{table["name"].text_or(concat("line ", table.line()))};
  read_box(table, level_size, zone);
  zone.priority = table["priority"].integer(-1000, 1000).value_or(0);
  if (const auto focus = table["focus"].numbers(3); !focus.empty())
    zone.focus = {focus[0], focus[1], focus[2]};
  if (table["span"]) zone.span = table["span"].number_or(10, 3, 60);
  for (const Value& item : table["frames"].items()) zone.frames.push_back(item.cell().value_or(Cell{}));
  zone.heading = table["heading"].number_or(zone.heading, -360, 360);
  zone.pitch = table["pitch"].number_or(zone.pitch, 20, 89);
  zone.track = table["track"].number_or(zone.track, 0, 1);
  if (const auto clamp = table["clamp"].numbers(2); !clamp.empty())
    zone.clamp = glm::abs(glm::vec2(clamp[0], clamp[1]));
  zone.blend = table["blend"].choice_or(zone.blend, "blend", CameraZone::blend_names);
  zone.seconds = table["seconds"].number_or(zone.seconds, 0.75F, 10);
  zone.margin = table["margin"].number_or(zone.margin, 0.5F, 64);
  return zone;
}

}  // namespace

CameraPlan read_camera_plan(const Value& root, Cell level_size) {
  CameraPlan plan;
  plan.showcase = root["showcase"].choice_or(plan.showcase, "showcase", showcase_names);
  for (const Value& table : root["camera"].items()) plan.zones.push_back(read_zone(table, level_size));
  if (plan.zones.size() > most_zones)
    root["camera"].fault(concat("a level has at most ", most_zones, " camera zones"));
  return plan;
}

}  // namespace rephrased
