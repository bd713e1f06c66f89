#include "scene/camera.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <limits>

namespace rephrased {
namespace {

constexpr float lens_degrees = 15;
constexpr float least_span = 9;
constexpr float widest_span = 17;  // A level that needs more is followed instead.
constexpr float following_span = 13;

glm::mat3 axes_of(const Shot& shot) {
  return placed({}, {-shot.pitch, -shot.heading, 0});
}

Shot between(const Shot& from, const Shot& to, float amount) {
  return {glm::mix(from.focus, to.focus, amount), glm::mix(from.heading, to.heading, amount),
          glm::mix(from.pitch, to.pitch, amount), glm::mix(from.span, to.span, amount),
          mix(from.anchor, to.anchor, amount)};
}

}  // namespace

View view_of(const Shot& shot, float aspect) {
  const glm::mat3 axes = axes_of(shot);
  const float distance = shot.span / 2 / std::tan(lens_degrees * degree / 2);
  View view{.eye = shot.focus + axes[2] * distance, .right = axes[0], .up = axes[1], .focus = shot.focus};
  const glm::mat4 shift = placed({shot.anchor.x * 2 - 1, shot.anchor.y * 2 - 1, 0});
  view.to_clip = shift * glm::perspective(lens_degrees * degree, aspect, distance * 0.35F, distance * 3) *
                 glm::lookAt(view.eye, shot.focus, view.up);
  return view;
}

Camera::Camera(const Level& level, glm::vec3 sol) : sol_(sol) {
  const glm::mat3 axes = axes_of({});
  glm::vec3 low(std::numeric_limits<float>::max());
  glm::vec3 high = -low;
  const auto take_in = [&](glm::vec3 point) {
    low = glm::min(low, point * axes);
    high = glm::max(high, point * axes);
  };
  take_in(sol);
  take_in(to_metres(Footing{level.goal, std::max(level.ground.height(level.goal), 0) + 2}));
  for (int y = 0; y < level.ground.depth(); ++y) {
    for (int x = 0; x < level.ground.width(); ++x) {
      if (level.ground.is_void({x, y})) continue;
      take_in(middle_of({x, y}, -0.6F));
      take_in(middle_of({x, y}, static_cast<float>(level.ground.height({x, y})) + 0.6F));
    }
  }
  centre_ = axes * ((low + high) / 2.0F);
  extent_ = high - low;
}

void Camera::pop() {
  const auto top = std::find_if(stack_.rbegin(), stack_.rend(), [](const Cinematic& c) { return !c.popped; });
  if (top != stack_.rend()) top->popped = true;
}

void Camera::tick(glm::vec3 sol) {
  sol_.follow(sol, 0.07F);
  arrival_.follow(0, 0.035F);
  std::erase_if(stack_, [](const Cinematic& c) { return c.popped && c.weight.now() == 0; });
  for (Cinematic& cinematic : stack_) cinematic.weight.follow(!cinematic.popped, cinematic.ticks);
}

Shot Camera::shot(float aspect, float blend) const {
  const float whole = std::max({extent_.y + 2.3F, (extent_.x + 3) / aspect, least_span});
  const bool follows = whole > widest_span;
  Shot shot{.focus = glm::mix(centre_, sol_.at(blend), follows ? 1 : 0.07F),
            .span = follows ? following_span : whole};
  shot.span *= 1 + 0.06F * arrival_.at(blend);
  for (const Cinematic& cinematic : stack_) {
    Shot target = cinematic.shot;
    target.span *= std::max(1.0F, 1.5F / aspect);  // A narrow window sees as much across as a wide one.
    shot = between(shot, target, cinematic.weight.at(blend));
  }
  return shot;
}

}  // namespace rephrased
