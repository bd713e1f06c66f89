// The runes that keep Sol company: the stored words of the orbital, and the sentence above his head.
#pragma once

#include <map>

#include "game/drawing/overhead.hpp"
#include "scene/figure.hpp"
#include "scene/sol/sol_figure.hpp"

namespace rephrased {

// Where the stored word of that rank (0 is the newest) is while the floor is open, in floor radii.
// Two words share each of three nested paths, past the floor's rim.
Vec2 floor_orbit_point(const Tuning::Orbital& tuning, std::size_t rank, float seconds);

class OrbitalFigure final : public SceneFigure {
public:
  // `sol` must outlive this.
  explicit OrbitalFigure(const SolFigure& sol) : sol_(&sol) {}

  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  const SolFigure* sol_;
  struct Figure {
    Spring<glm::vec3> offset{{0, 0.8F, 0}};  // From where Sol stands in the world.
    Spring<float> size;
    Spring<float> glow;
    Spring<float> shake;
  };

  std::map<WordId, Figure> figures_;
  Overhead overhead_;
  Spring<float> overhead_size_;
  float seconds_ = 0;
};

}  // namespace rephrased
