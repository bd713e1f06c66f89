// The scene that Sol is in, with the regions on each side of it, as one picture.
#pragma once

#include <map>

#include "game/game.hpp"
#include "scene/region/mesh_store.hpp"
#include "scene/scene.hpp"

namespace rephrased {

class Landscape {
public:
  // `game` must outlive this. `where` is where the meshes of regions are made.
  Landscape(const Game& game, RunOn where)
      : game_(&game), store_(where), own_(game.view(), store_.get(game.level())) {}

  // Call after each tick.
  Feedback observe();
  Frame compose(Pixels screen, float blend) const;
  float heading() const { return own_.heading(); }
  // A frame that is moved by this has the sea's patterns where they were before Sol last crossed.
  glm::vec3 origin() const { return origin_; }

private:
  void cross();
  void observe(const Neighbour& neighbour);

  const Game* game_;
  MeshStore store_;
  Scene own_;
  std::map<const LevelFile*, Scene> beside_;
  glm::vec3 origin_{};
  Ramp walking_;
};

}  // namespace rephrased
