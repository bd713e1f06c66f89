// The words of each law, once they are understood, so that it can be read at a glance.
#pragma once

#include <map>

#include "scene/figure.hpp"

namespace rephrased {

class LawFigures final : public SceneFigure {
public:
  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  struct Figure {
    Sphere about;
    bool is_spelt = false;
    bool is_overruled = false;
    int lingers = 0;  // Ticks.
    Ramp shown;
  };

  void read(const VisitView& visit, const Altar& altar, const std::vector<int>& line,
            const std::vector<bool>& overruled);

  std::map<std::pair<int, std::vector<WordId>>, Figure> figures_;  // By first slot, and words.
};

}  // namespace rephrased
