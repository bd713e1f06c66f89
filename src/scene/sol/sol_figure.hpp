// Sol as he is seen: running, jumping, landing, carrying and drawing, with his scarf behind him.
#pragma once

#include "scene/effects/particles.hpp"
#include "scene/sol/sol_pose.hpp"
#include "scene/things/glide.hpp"

namespace rephrased {

// Where the draw floor has him.
struct PenPose {
  glm::vec3 at{};
  glm::vec3 facing{};
  float weight = 0;
};

class SolFigure {
public:
  explicit SolFigure(const World& world);

  glm::vec3 at(float blend) const { return at_.at(blend); }
  // From his feet to where he holds a stone, and the degrees that it tips.
  glm::vec3 hands() const;
  float sway() const { return pose_.roll(gait(1), 1); }
  bool took_a_step() const { return stepped_; }

  // For a change of origin.
  void shift(glm::vec3 by);

  void observe(const VisitView& visit, const PenPose& pen, Particles& particles);
  void draw(const Painter& painter, Batches& batches) const;

private:
  void move(const VisitView& visit, const PenPose& pen);
  void notice(const VisitView& visit);
  float gaze(const VisitView& visit) const;
  void trail_scarf();
  SolPose::Gait gait(float blend) const;
  glm::mat4 body(float blend) const;
  void draw_tokens(const Painter& painter) const;
  void draw_scarf(const Painter& painter, const Piece& link, Batches& batches) const;

  Spring<glm::vec3> at_;
  Spring<glm::vec3> lag_;  // What is left of a jump back in time.
  glm::vec3 ridden_{};
  Glide ride_{{}};
  Spring<float> size_{1.14F};
  Spring<float> heading_;  // Degrees anticlockwise from south.
  Spring<float> stride_;   // Steps taken.
  Spring<float> pace_;
  Spring<float> bank_;
  Spring<float> surge_;
  glm::vec3 sight_{};  // What changed last.
  int sight_left_ = 0;
  SolPose pose_;
  std::array<Spring<glm::vec3>, 7> scarf_;
  float breeze_ = 0;
  bool stepped_ = false;
};

}  // namespace rephrased
