// TIME has no place of its own. While a sentence is about it, an hourglass hangs at Sol's shoulder.
#pragma once

#include "frame/easing.hpp"
#include "scene/easel.hpp"

namespace rephrased {

class TimeFigure {
public:
  void observe(const Game& game, glm::vec3 sol);
  void draw(const Easel& easel) const;

private:
  Spring<float> size_;
  Spring<glm::vec3> at_;
  Spring<float> clock_;
  int lingers_ = 0;
};

}  // namespace rephrased
