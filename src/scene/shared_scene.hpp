// What more than one figure needs. Sol, the drawing floor and the camera move first in each tick.
#pragma once

#include "scene/camera/camera.hpp"
#include "scene/drawing/floor_figure.hpp"
#include "scene/ground/level_meshes.hpp"
#include "scene/sol/sol_figure.hpp"
#include "world/things/beams.hpp"

namespace rephrased {

class ThingFigures;

struct SharedScene {
  SharedScene(const VisitView& visit, std::shared_ptr<const LevelMeshes> made)
      : meshes(std::move(made)),
        models(meshes->models),
        particles(visit.content().particles, visit.place().palette),
        sol(visit.world()),
        floor(visit.content()),
        camera(*visit.level(), sol.at(1)),
        sol_in_level(sol.at(1)) {}

  std::shared_ptr<const LevelMeshes> meshes;
  const ModelKit& models;
  Particles particles;
  SolFigure sol;
  FloorFigure floor;
  Camera camera;
  glm::vec3 sol_in_level;  // Where he has left his body, while he draws.

  const ThingFigures* things = nullptr;
  std::vector<Beam> beams;
};

}  // namespace rephrased
