// One part of the picture. It only reads the visit: it animates once a tick, and draws at any moment between.
#pragma once

#include "scene/painter.hpp"

namespace rephrased {

struct SharedScene;

class SceneFigure {
public:
  SceneFigure() = default;
  SceneFigure(const SceneFigure&) = delete;
  SceneFigure& operator=(const SceneFigure&) = delete;
  virtual ~SceneFigure() = default;

  virtual void observe(const VisitView& /*visit*/, SharedScene& /*scene*/) {}
  virtual void draw(const Painter& /*painter*/) const {}
};

using SceneFigures = std::vector<std::unique_ptr<SceneFigure>>;

// In figure_list.cpp, in the order that they are drawn.
SceneFigures make_figures(const VisitView& visit, SharedScene& scene);

}  // namespace rephrased
