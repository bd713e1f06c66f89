// The ground, its scenery and the sea or cloud round it: as much of each as the view needs.
#pragma once

#include "mesh/diorama.hpp"
#include "scene/brinks.hpp"
#include "scene/easel.hpp"

namespace rephrased {

class GroundFigure {
public:
  GroundFigure(const Game& game, const ModelKit& models);

  void draw(const Easel& easel) const;

private:
  Diorama diorama_;
  Brinks brinks_;
  std::vector<Cell> shallows_;
};

}  // namespace rephrased
