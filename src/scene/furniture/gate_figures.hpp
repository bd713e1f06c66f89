// What belongs to the ground: gates, what they wait for, and the inlaid lines between. And the beams.
#pragma once

#include "frame/easing.hpp"
#include "scene/effects/particles.hpp"
#include "scene/figure.hpp"
#include "scene/furniture/inlay.hpp"
#include "world/things/beams.hpp"

namespace rephrased {

class GateFigures final : public SceneFigure {
public:
  GateFigures(const VisitView& visit, std::set<Cell>& inlaid);

  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  struct Lead {
    std::size_t gate;
    Link link;
    Inlay inlay;
  };

  static void draw_memories(const Painter& painter, const Gate& gate);

  void draw_lamps(const Painter& painter, std::size_t gate) const;
  void draw_beam(const Painter& painter, const Beam& beam) const;

  std::vector<Spring<float>> opened_;  // A gate each.
  std::vector<Lead> leads_;
  std::vector<Beam> beams_;
  Ramp beams_shown_;
};

}  // namespace rephrased
