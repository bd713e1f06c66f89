#include "frame/frame.hpp"

#include <algorithm>
#include <array>

namespace rephrased {

void Batches::add(const SharedMesh& mesh, const Instance& instance) {
  auto batch = std::ranges::find(batches_, mesh, &Batch::mesh);
  if (batch == batches_.end()) batch = batches_.insert(batch, {mesh, {}});
  batch->instances.push_back(instance);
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
