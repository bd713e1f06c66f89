// One persistent view: isometric with a long lens, under a stack of cinematic shots that blend over it.
#pragma once

#include "scene/easel.hpp"

namespace rephrased {

struct Shot {
  glm::vec3 focus{};
  float heading = default_heading;
  float pitch = 37;
  float span = 10;          // The metres that the screen's height takes in, at the focus.
  Vec2 anchor{0.5F, 0.5F};  // Where the focus is on screen.
};

View view_of(const Shot& shot, float aspect);

class Camera {
public:
  Camera(const Level& level, glm::vec3 sol);

  // The view blends to the shot over that many ticks, and back again when it is popped.
  void push(const Shot& shot, int ticks) { stack_.push_back({shot, ticks}); }
  void pop();

  void tick(glm::vec3 sol);
  Shot shot(float aspect, float blend) const;

private:
  struct Cinematic {
    Shot shot;
    int ticks = 1;
    bool popped = false;
    Ramp weight;
  };

  glm::vec3 centre_{};
  glm::vec2 extent_{};  // Of the whole level, on screen.
  Spring<glm::vec3> sol_;
  Spring<float> arrival_{1};
  std::vector<Cinematic> stack_;
};

}  // namespace rephrased
