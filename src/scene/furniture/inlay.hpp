// A link as it is seen: a channel in the ground, a pipe down a cliff and a chain over a gap, which fill with
// light.
#pragma once

#include <set>

#include "scene/painter.hpp"

namespace rephrased {

class Inlay {
public:
  // Adds the cells that it runs through to `inlaid`.
  // Links with the same `number` have the same colour.
  Inlay(const Ground& ground, Footing from, Footing to, std::size_t number, std::set<Cell>& inlaid);

  void follow(bool is_live) { live_.follow(is_live, to_ticks(0.4)); }
  float live(float blend) const { return live_.at(blend); }
  Colour colour() const { return colour_; }
  void draw(const Painter& painter) const;

private:
  struct Stretch {
    const char* model;
    glm::mat4 where;
    float along;  // Metres from the start.
  };

  void run(const char* model, glm::vec3 to, float roll = 0);
  void stand(const char* model);
  void hang_chain(glm::vec3 to);
  void cross_edge(glm::vec3 next);

  std::vector<Stretch> stretches_;
  Colour colour_;
  glm::vec3 end_;
  float length_ = 0;
  Ramp live_;
};

}  // namespace rephrased
