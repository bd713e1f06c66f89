// The wave as it is seen, and the colour that floods back behind it.
#pragma once

#include "scene/particles.hpp"

namespace rephrased {

class WaveFigure {
public:
  explicit WaveFigure(const Level& level);

  void observe(const Game& game, Particles& particles);
  void draw(const Easel& easel) const;

private:
  void launch(const event::WaveBegan& began, float vividness);
  void shed_sparks(const Game& game, Particles& particles) const;

  float reach_;  // Far enough to be off the screen.
  std::optional<event::WaveBegan> wave_;
  Spring<float> radius_;
  float speed_ = 0;
  int age_ = 0;
  float behind_;   // The vividness that the latest wave leaves.
  float settled_;  // And the one before it.
  Spring<float> outside_;
};

}  // namespace rephrased
