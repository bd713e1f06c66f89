// A height that changes by whole cells on the beat, shown as steady motion that eases in and settles.
// A thing and its rider each have one, and so stay together.
#pragma once

#include <cmath>

#include "frame/easing.hpp"
#include "world/world.hpp"

namespace rephrased {

class Glide {
public:
  explicit Glide(float height) : steady_(height), shown_(height) {}

  float at(float blend) const { return shown_.at(blend); }

  void follow(float target) {
    const float gap = target - steady_;
    const float reach =
        std::max(1.0F / ticks_per_beat, (std::abs(gap) - 1) / 3);  // A hurried beat is caught up with.
    steady_ += std::clamp(gap, -reach, reach);
    shown_.follow(steady_, 0.35F);
  }

private:
  float steady_;
  Spring<float> shown_;
};

}  // namespace rephrased
