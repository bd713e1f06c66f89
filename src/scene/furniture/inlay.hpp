// A line inlaid in the ground, from something that works to what it works.
#pragma once

#include "scene/painter.hpp"

namespace rephrased {

class Inlay {
public:
  Inlay(const Ground& ground, Footing from, Footing to);

  void follow(bool is_live) { live_.follow(is_live ? 1 : 0, 0.25F); }
  float live(float blend) const { return clamp01(live_.at(blend)); }
  void draw(const Painter& painter) const;

private:
  std::vector<glm::vec3> corners_;
  Spring<float> live_;
};

}  // namespace rephrased
