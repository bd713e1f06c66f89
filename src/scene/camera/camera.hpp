// The one persistent view. It blends toward the top zone, unless the cinematic stack has a shot: the showcase
// lies at the bottom of that stack, and pushed shots over it.
#pragma once

#include "game/looking/viewpoint.hpp"
#include "game/visit/showcase.hpp"
#include "scene/camera/zones.hpp"

namespace rephrased {

class Camera {
public:
  // `level` must outlive this.
  Camera(const LevelFile& level, glm::vec3 sol);

  // The view blends to the shot over that many ticks, and back again when it is popped.
  void push(std::string name, const Shot& shot, int ticks) {
    stack_.push_back({std::move(name), shot, ticks});
  }
  void pop(std::string_view name);

  // Becomes what the other is, in a level where that one's origin lies at `offset`.
  void take_over(const Camera& other, glm::vec3 offset);

  // Drops all blending under way.
  void cut();

  // Call before each tick.
  void obey(const Viewpoint& viewpoint, bool at_once);
  void tick(glm::vec3 sol, const std::optional<Showcase>& showcase);
  Shot shot(float blend) const;

  // The level's own, which neither the player nor a cinematic turns.
  float heading() const { return walking_.at(1).heading; }

  // A line for each cinematic and zone, the winner first.
  std::vector<std::string> describe() const;

private:
  struct Cinematic {
    std::string name;
    Shot shot;
    int ticks = 1;
    bool popped = false;
    Ramp weight;
  };

  Zones zones_;
  Dolly walking_;  // Follows the zones alone.
  Dolly dolly_;
  std::optional<Showcase::Manner> showing_;
  std::vector<Cinematic> stack_;
  float wanted_turn_ = 0;
  Spring<float> turn_;
  Spring<float> zoom_;
  Ramp overhead_;
  Spring<glm::vec3> sol_;  // That a zoom closes in on.
};

}  // namespace rephrased
