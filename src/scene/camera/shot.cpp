#include "scene/camera/shot.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <limits>

#include "mesh/shaper.hpp"

namespace rephrased {

namespace {

constexpr float lens_degrees = 15;
constexpr float least_span = 8;
constexpr float narrowest_aspect = 1.5F;

glm::mat3 axes_of(const Shot& shot) {
  return placed({}, {-shot.pitch, -shot.heading, 0});
}

float turn_between(float from, float to) {
  return std::remainder(to - from, 360.0F);
}

}  // namespace

Shot between(const Shot& from, const Shot& to, float amount) {
  return {glm::mix(from.focus, to.focus, amount),
          from.heading + turn_between(from.heading, to.heading) * amount,
          glm::mix(from.pitch, to.pitch, amount), glm::mix(from.span, to.span, amount),
          mix(from.anchor, to.anchor, amount)};
}

float span_on(const Shot& shot, float aspect) {
  return shot.span * std::max(1.0F, narrowest_aspect / aspect);
}

View view_of(const Shot& shot, float aspect) {
  const glm::mat3 axes = axes_of(shot);
  const float distance = span_on(shot, aspect) / 2 / std::tan(lens_degrees * degree / 2);
  View view{.eye = shot.focus + axes[2] * distance, .right = axes[0], .up = axes[1], .focus = shot.focus};
  const glm::mat4 shift = placed({shot.anchor.x * 2 - 1, shot.anchor.y * 2 - 1, 0});
  view.to_clip = shift * glm::perspective(lens_degrees * degree, aspect, distance * 0.3F, distance * 3 + 40) *
                 glm::lookAt(view.eye, shot.focus, view.up);
  return view;
}

Shot framing(std::span<const glm::vec3> points, float heading, float pitch) {
  Shot shot{.heading = heading, .pitch = pitch};
  const glm::mat3 axes = axes_of(shot);
  glm::vec3 low(std::numeric_limits<float>::max());
  glm::vec3 high = -low;
  for (const glm::vec3 point : points) {
    low = glm::min(low, point * axes);
    high = glm::max(high, point * axes);
  }
  shot.focus = axes * ((low + high) / 2.0F);
  shot.span = std::max({high.y - low.y + 2.1F, (high.x - low.x + 2.2F) / narrowest_aspect, least_span});
  return shot;
}

void Dolly::follow(const Shot& goal, float rate) {
  // A spring settles at half its rate times its stretch, so a short leash limits its speed.
  const float leash = 2 / rate;
  const glm::vec3 lens = lens_.now();
  const glm::vec3 gap = goal.focus - focus_.now();
  const float longest = top_speed * lens.z * leash;
  focus_.follow(focus_.now() + gap * (longest / std::max(glm::length(gap), longest)), rate);
  const glm::vec3 change(turn_between(lens.x, goal.heading), goal.pitch - lens.y, goal.span - lens.z);
  const glm::vec3 most(top_turn * leash, top_turn * leash, longest);
  lens_.follow(lens + glm::clamp(change, -most, most), rate);
}

Shot Dolly::at(float blend) const {
  const glm::vec3 lens = lens_.at(blend);
  return {focus_.at(blend), lens.x, lens.y, lens.z};
}

}  // namespace rephrased
