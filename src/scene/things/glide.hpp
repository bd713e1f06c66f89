// A place that changes by whole cells on the beat, shown as steady motion that eases in and settles.
// A thing and its rider each have one, and so stay together.
#pragma once

#include <glm/glm.hpp>

#include "base/ticks.hpp"
#include "frame/easing.hpp"
#include "world/world.hpp"

namespace rephrased {

class Glide {
public:
  explicit Glide(glm::vec3 place) : steady_(place), shown_(place) {}

  glm::vec3 at(float blend) const { return shown_.at(blend); }

  void follow(glm::vec3 target, int haste = 0) {
    const glm::vec3 gap = target - steady_;
    const float pace = (haste < 0 ? 0.5F : static_cast<float>(1 + haste)) / ticks_per_beat;
    const glm::vec3 reach =
        glm::max(glm::vec3(pace), (glm::abs(gap) - 1.0F) / 3.0F);  // A hurried beat is caught up with.
    steady_ += glm::clamp(gap, -reach, reach);
    shown_.follow(steady_, 0.35F);
  }

private:
  glm::vec3 steady_;
  Spring<glm::vec3> shown_;
};

}  // namespace rephrased
