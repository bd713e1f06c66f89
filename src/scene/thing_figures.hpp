// All of a level's things as they are seen, and how they answer what happens to them.
#pragma once

#include "scene/thing_captions.hpp"
#include "scene/thing_figure.hpp"

namespace rephrased {

class ThingFigures {
public:
  explicit ThingFigures(const Game& game);

  void observe(const Game& game, Particles& particles);
  void draw(const Easel& easel) const;
  // Where the underside of one of the level's own things shows.
  glm::vec3 foot_of(ThingId id) const { return figures_[index_of(id)].foot.at(1); }

private:
  void react(const Game& game, const Event& event, Particles& particles);
  void shed(const Game& game, ThingId id, Particles& particles) const;

  std::vector<ThingFigure> figures_;
  bool shows_facing_;
  ThingCaptions captions_;
};

}  // namespace rephrased
