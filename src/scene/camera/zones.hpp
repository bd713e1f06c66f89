// What the camera wants while no cinematic has it: the whole level, under the zones that Sol is in.
#pragma once

#include "content/levels/level_file.hpp"
#include "scene/camera/shot.hpp"

namespace rephrased {

class Zones {
public:
  // `level` must outlive this.
  Zones(const LevelFile& level, glm::vec3 sol);

  void follow(glm::vec3 sol);

  // Frames all anew for a view that the player has turned. The shots' headings leave the turn out.
  void turn(float degrees);

  Shot goal() const;
  Shot overhead(glm::vec3 sol) const;
  float rate() const { return rate_; }

  // The zones that Sol is in, the winner last.
  std::vector<const CameraZone*> stack() const;
  float weight_of(const CameraZone& zone) const;

private:
  const std::vector<CameraZone>& zones() const { return level_->camera.zones; }

  const LevelFile* level_;
  glm::vec3 sol_;
  Shot whole_;
  Shot overhead_;
  std::vector<Shot> shots_;          // A zone each.
  std::vector<std::size_t> inside_;  // By priority, and then by when he entered.
  float rate_;
  int blend_left_ = 0;
};

}  // namespace rephrased
