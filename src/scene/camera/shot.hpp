// Where a camera is, with a long lens; and a dolly that carries one there smoothly.
#pragma once

#include <span>

#include "frame/easing.hpp"
#include "frame/frame.hpp"
#include "input/controls.hpp"

namespace rephrased {

struct Shot {
  glm::vec3 focus{};
  float heading = default_heading;
  float pitch = 37;
  float span = 10;          // The metres that the screen's height takes in, at the focus.
  Vec2 anchor{0.5F, 0.5F};  // Where the focus is on screen.
};

// It turns the short way round.
Shot between(const Shot& from, const Shot& to, float amount);

// A narrow window sees as much across as one of 3:2, and so more than the span.
float span_on(const Shot& shot, float aspect);
View view_of(const Shot& shot, float aspect);

// The shot from that direction that has all the points well in view.
Shot framing(std::span<const glm::vec3> points, float heading, float pitch);

// Its speed has a ceiling and never jumps, whatever its goal does.
class Dolly {
public:
  static constexpr float top_speed = 0.03F;  // Spans a tick.
  static constexpr float top_turn = 2;       // Degrees a tick.

  explicit Dolly(const Shot& shot) : focus_(shot.focus), lens_({shot.heading, shot.pitch, shot.span}) {}

  void follow(const Shot& goal, float rate);
  Shot at(float blend) const;
  void shift(glm::vec3 by) { focus_.shift(by); }

private:
  Spring<glm::vec3> focus_;
  Spring<glm::vec3> lens_;  // Heading, pitch and span.
};

}  // namespace rephrased
