// What more than one figure needs. Sol, the drawing floor and the camera move first in each tick.
#pragma once

#include "scene/camera/camera.hpp"
#include "scene/drawing/floor_figure.hpp"
#include "scene/sol/sol_figure.hpp"
#include "world/things/beams.hpp"

namespace rephrased {

class ThingFigures;

struct SharedScene {
  explicit SharedScene(const VisitView& visit)
      : models(visit.content().models, visit.place().palette),
        particles(visit.content().particles, visit.place().palette),
        sol(visit.world()),
        floor(visit.content()),
        camera(*visit.level(), sol.at(1)),
        sol_in_level(sol.at(1)) {}

  ModelKit models;
  Particles particles;
  SolFigure sol;
  FloorFigure floor;
  Camera camera;
  glm::vec3 sol_in_level;  // Where he has left his body, while he draws.

  const ThingFigures* things = nullptr;
  const Lamplight* lamplight = nullptr;
  std::vector<Beam> beams;
};

}  // namespace rephrased
