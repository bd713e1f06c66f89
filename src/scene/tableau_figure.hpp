// A memory's tableau, which gathers out of light over the darkened level.
#pragma once

#include "frame/easing.hpp"
#include "scene/easel.hpp"

namespace rephrased {

class TableauFigure {
public:
  void observe(const Game& game);
  // `span` is the metres that the screen's height takes in.
  void draw(const Easel& easel, float span) const;

private:
  const Tableau* tableau_ = nullptr;  // Kept while it fades.
  Ramp shown_;
  Ramp darkness_;
  int age_ = 0;
  int since_won_ = 0;
};

}  // namespace rephrased
