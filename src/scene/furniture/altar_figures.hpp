// Altars as they are seen: each kind of slot, the mirror, and click mode's marks.
#pragma once

#include "frame/easing.hpp"
#include "scene/figure.hpp"

namespace rephrased {

class AltarFigures final : public SceneFigure {
public:
  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  void draw_slot(const Painter& painter, std::size_t index) const;

  std::vector<Spring<float>> glows_;  // A slot each.
  std::vector<bool> overruled_;
};

}  // namespace rephrased
