// All of a level's things as they are seen, and how they answer what happens to them.
#pragma once

#include "scene/figure.hpp"
#include "scene/things/thing_captions.hpp"
#include "scene/things/thing_figure.hpp"

namespace rephrased {

class ThingFigures final : public SceneFigure {
public:
  explicit ThingFigures(const VisitView& visit);

  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;
  // Where the underside of one of the level's own things shows.
  glm::vec3 foot_of(ThingId id) const { return figures_[index_of(id)].foot.at(1); }

private:
  void react(const VisitView& visit, const Event& event, Particles& particles);
  void shed(const VisitView& visit, ThingId id, Particles& particles) const;

  std::vector<ThingFigure> figures_;
  bool shows_facing_;
  ThingCaptions captions_;
};

}  // namespace rephrased
