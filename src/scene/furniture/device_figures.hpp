// What a device is up to: a gauge of its states with the verb that it waits for, and lines to what it works.
#pragma once

#include "scene/figure.hpp"
#include "scene/furniture/inlay.hpp"

namespace rephrased {

class DeviceFigures final : public SceneFigure {
public:
  DeviceFigures(const VisitView& visit, std::set<Cell>& inlaid);

  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  struct Lead {
    int device = 0;  // The line is live once this one has stirred.
    Inlay inlay;
  };

  std::vector<Lead> leads_;
};

}  // namespace rephrased
