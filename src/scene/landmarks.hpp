// What tells the player where to go and what can be said: the goal's memory, the orbs and the bells.
#pragma once

#include "scene/particles.hpp"

namespace rephrased {

class Landmarks {
public:
  explicit Landmarks(const Game& game);

  void observe(const Game& game, Particles& particles);
  void draw(const Easel& easel) const;

private:
  void draw_goal(const Easel& easel) const;
  static void draw_orbs(const Easel& easel);
  void draw_bell(const Easel& easel, const Bell& bell, float swing) const;

  glm::vec3 goal_;
  Spring<float> won_;
  std::vector<Spring<float>> swings_;  // A bell each.
  Spring<float> bells_named_;
};

}  // namespace rephrased
