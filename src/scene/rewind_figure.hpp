// The shimmer of a rewind: a wave in reverse, which closes in on Sol.
#pragma once

#include "frame/easing.hpp"
#include "scene/easel.hpp"
#include "scene/particles.hpp"

namespace rephrased {

class RewindFigure {
public:
  void observe(const Game& game, Particles& particles);
  // After the wave, whose crest it takes over.
  void draw(const Easel& easel) const;

private:
  std::optional<int> age_;
  glm::vec3 centre_{};
};

}  // namespace rephrased
