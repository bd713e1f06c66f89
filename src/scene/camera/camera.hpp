// The one persistent view. It blends toward the top zone, unless the cinematic stack has a shot: the showcase
// lies at the bottom of that stack, and pushed shots over it.
#pragma once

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
  void pop();

  // Drops all blending under way.
  void cut();

  void tick(glm::vec3 sol, const std::optional<Showcase>& showcase);
  Shot shot(float blend) const;

  // What walking is relative to. A cinematic does not turn it.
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
};

}  // namespace rephrased
