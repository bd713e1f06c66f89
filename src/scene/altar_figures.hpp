// Altars as they are seen: each kind of slot, the mirror, and click mode's marks.
#pragma once

#include "frame/easing.hpp"
#include "scene/easel.hpp"

namespace rephrased {

class AltarFigures {
public:
  void observe(const Game& game);
  void draw(const Easel& easel) const;

private:
  void draw_slot(const Easel& easel, std::size_t index) const;

  std::vector<Spring<float>> glows_;  // A slot each.
  std::vector<bool> overruled_;
};

}  // namespace rephrased
