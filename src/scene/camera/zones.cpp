#include "scene/camera/zones.hpp"

#include <algorithm>

#include "base/ticks.hpp"
#include "world/things/matter.hpp"

namespace rephrased {

namespace {

constexpr float widest_span = 17;  // A level that needs more is followed instead.
constexpr float following_span = 13;
constexpr float region_span = 14;
constexpr float region_headroom = 2;  // Metres, so that what stands tall behind him is seen.
constexpr float widest_overhead = 28;
constexpr float overhead_pitch = 82;  // A little of each wall still shows how high it is.
constexpr float tracking_rate = 0.08F;

void take_in(std::vector<glm::vec3>& points, const Terrain& terrain, Cell cell, float headroom) {
  const auto height = static_cast<float>(std::max(terrain[cell].height, 0));
  points.insert(points.end(),
                {middle_of(cell, std::max(height - 2, sea_level)), middle_of(cell, height + headroom)});
}

bool holds(const CameraZone& zone, glm::vec3 point) {
  return glm::all(glm::greaterThanEqual(point, zone.low)) && glm::all(glm::lessThanEqual(point, zone.high));
}

std::vector<glm::vec3> points_of(const LevelFile& level) {
  std::vector<glm::vec3> points;
  for (const Cell cell : level.terrain.land()) take_in(points, level.terrain, cell, 0.6F);
  for (const Cell cell : {level.level.start, level.level.goal}) {
    if (cell != no_goal) take_in(points, level.terrain, cell, 2);
  }
  for (const Scenery& scenery : level.terrain.scenery) {
    if (level.terrain[scenery.cell].cover != Cover::none)
      take_in(points, level.terrain, scenery.cell, 2.8F * scenery.scale);
  }
  for (const Birth& birth : level.level.things) {
    if (level.terrain.contains(birth.thing.cell))
      points.push_back(middle_of(birth.thing.cell, static_cast<float>(top_of(birth.thing))));
  }
  for (const Bell& bell : level.bells) take_in(points, level.terrain, bell.cell, 1.6F);
  return points;
}

Shot turned_framing(std::span<const glm::vec3> points, float heading, float pitch, float turned) {
  Shot shot = framing(points, heading + turned, pitch);
  shot.heading = heading;
  return shot;
}

Shot shot_of(const CameraZone& zone, const Terrain& terrain, float turned) {
  std::vector<glm::vec3> points;
  for (const Cell cell : zone.frames) take_in(points, terrain, cell, 2);
  const glm::ivec3 low(glm::max(zone.low, 0.0F));
  const glm::ivec3 high(glm::min(zone.high, glm::vec3(terrain.width, 0, terrain.depth)));
  for (int y = low.z; y < high.z && zone.frames.empty(); ++y) {
    for (int x = low.x; x < high.x; ++x) take_in(points, terrain, {x, y}, 0.6F);
  }
  Shot shot = turned_framing(points, zone.heading, zone.pitch, turned);
  shot.focus = zone.focus.value_or(shot.focus);
  shot.span = zone.span.value_or(shot.span);
  return shot;
}

}  // namespace

Zones::Zones(const LevelFile& level, glm::vec3 sol) : level_(&level), sol_(sol), rate_(tracking_rate) {
  turn(0);
  follow(sol);
}

void Zones::turn(float degrees) {
  const std::vector<glm::vec3> points = points_of(*level_);
  whole_ = turned_framing(points, default_heading, Shot{}.pitch, degrees);
  overhead_ = turned_framing(points, zones().empty() ? default_heading : zones().front().heading,
                             overhead_pitch, degrees);
  shots_.clear();
  for (const CameraZone& zone : zones()) shots_.push_back(shot_of(zone, level_->terrain, degrees));
}

Shot Zones::overhead(glm::vec3 sol) const {
  return overhead_.span > widest_overhead || level_->is_region
             ? Shot{sol, default_heading, overhead_pitch, widest_overhead}
             : overhead_;
}

void Zones::follow(glm::vec3 sol) {
  sol_ = sol;
  const auto winner = [this] { return inside_.empty() ? nullptr : &zones()[inside_.back()]; };
  const CameraZone* before = winner();
  std::erase_if(inside_, [&](std::size_t i) { return !holds(zones()[i], sol); });
  for (std::size_t i = 0; i < zones().size(); ++i) {
    if (holds(zones()[i], sol) && std::ranges::count(inside_, i) == 0) inside_.push_back(i);
  }
  std::ranges::stable_sort(inside_, {}, [this](std::size_t i) { return zones()[i].priority; });

  // The zone that is entered sets the pace; or else the one that is left.
  if (const CameraZone* now = winner(); now != before) {
    const CameraZone& setter = before == nullptr || (now != nullptr && holds(*before, sol)) ? *now : *before;
    blend_left_ = setter.blend == CameraZone::Blend::time ? to_ticks(setter.seconds) : 0;
    if (blend_left_ > 0) rate_ = 5 / static_cast<float>(blend_left_);
  }
  if (blend_left_ > 0) {
    --blend_left_;
  } else {
    rate_ += (tracking_rate - rate_) * 0.05F;
  }
}

// A side at the level's edge is no way in, so it does not count.
float Zones::weight_of(const CameraZone& zone) const {
  if (zone.blend == CameraZone::Blend::time) return 1;
  const glm::vec3 size(level_->terrain.width, 0, level_->terrain.depth);
  float depth = zone.margin;
  for (const int axis : {0, 2}) {
    if (zone.low[axis] > 0) depth = std::min(depth, sol_[axis] - zone.low[axis]);
    if (zone.high[axis] < size[axis]) depth = std::min(depth, zone.high[axis] - sol_[axis]);
  }
  return smooth(depth / zone.margin);
}

Shot Zones::goal() const {
  Shot goal = whole_;
  if (whole_.span > widest_span || level_->is_region)
    goal = {.focus = sol_ + glm::vec3(0, level_->is_region ? region_headroom : 0, 0),
            .span = level_->is_region ? region_span : following_span};
  for (const std::size_t i : inside_) {
    const CameraZone& zone = zones()[i];
    const glm::vec3 most(zone.clamp.x, 1000, zone.clamp.y);
    Shot own = shots_[i];
    own.focus += glm::clamp((sol_ - own.focus) * zone.track, -most, most);
    goal = between(goal, own, weight_of(zone));
  }
  return goal;
}

std::vector<const CameraZone*> Zones::stack() const {
  std::vector<const CameraZone*> stack;
  stack.reserve(inside_.size());
  for (const std::size_t i : inside_) stack.push_back(&zones()[i]);
  return stack;
}

}  // namespace rephrased
