#include "frame/frame.hpp"

#include <algorithm>
#include <array>

namespace rephrased {

void Batches::add(const SharedMesh& mesh, const Instance& instance) {
  auto batch = std::ranges::find(batches_, mesh, &Batch::mesh);
  if (batch == batches_.end()) batch = batches_.insert(batch, {mesh, {}});
  batch->instances.push_back(instance);
}

void Batches::add(const Batches& others) {
  batches_.insert(batches_.end(), others.batches_.begin(), others.batches_.end());
}

void Batches::shift(glm::vec3 by) {
  for (Batch& batch : batches_) {
    for (Instance& instance : batch.instances) instance.transform[3] += glm::vec4(by, 0);
  }
}

void shift(Frame& frame, glm::vec3 by) {
  for (Batches* batches : {&frame.ground, &frame.foliage, &frame.grass, &frame.veiled, &frame.level.solids,
                           &frame.water, &frame.phantoms, &frame.hero, &frame.front.solids})
    batches->shift(by);
  for (Inking* inking : {&frame.level.glows, &frame.overlay, &frame.front.glows}) {
    for (InkVertex& vertex : *inking) vertex.position += by;
  }
  for (PointLight& light : frame.lights) light.reach.centre += by;
  for (glm::vec3& ripple : frame.ripples) ripple += by;
  for (glm::vec3* point : {&frame.hero_at, &frame.vividness.wave.centre, &frame.view.eye, &frame.view.focus})
    *point += by;
  frame.view.to_clip[3] -= frame.view.to_clip * glm::vec4(by, 0);
  for (glm::vec2* corner : {&frame.surround.shore_low, &frame.surround.level_low})
    *corner += glm::vec2(by.x, by.z);
}

void add_level(Frame& frame, const Frame& other) {
  for (const auto part : {&Frame::ground, &Frame::foliage, &Frame::grass, &Frame::water, &Frame::phantoms})
    (frame.*part).add(other.*part);
  frame.level.solids.add(other.level.solids);
  frame.level.glows.insert(frame.level.glows.end(), other.level.glows.begin(), other.level.glows.end());
  frame.lights.insert(frame.lights.end(), other.lights.begin(), other.lights.end());
}

Vec2 View::project(glm::vec3 point, Vec2 canvas) const {
  const glm::vec4 clip = to_clip * glm::vec4(point, 1);
  return {(clip.x / clip.w + 1) / 2 * canvas.x, (clip.y / clip.w + 1) / 2 * canvas.y};
}

glm::vec3 View::pick(Vec2 point, Vec2 canvas, float height) const {
  const glm::vec4 seen =
      glm::inverse(to_clip) * glm::vec4(point.x / canvas.x * 2 - 1, point.y / canvas.y * 2 - 1, 0, 1);
  const glm::vec3 ray = glm::vec3(seen) / seen.w - eye;
  return eye + ray * ((height - eye.y) / ray.y);
}

Vec2 FloorPlace::point_under(const View& view, Vec2 point, Vec2 canvas) const {
  const glm::vec3 away = (view.pick(point, canvas, centre.y) - centre) / glm::dot(north, north);
  return {glm::dot(away, east), glm::dot(away, north)};
}

bool View::may_see(const Sphere& sphere) const {
  const glm::vec4 at = to_clip * glm::vec4(sphere.centre, 1);
  const glm::mat4 rows = glm::transpose(to_clip);
  return std::ranges::all_of(std::array{0, 1}, [&](int axis) {
    return std::abs(at[axis]) - at.w < sphere.radius * (glm::length(glm::vec3(rows[axis])) + 1);
  });
}

}  // namespace rephrased
