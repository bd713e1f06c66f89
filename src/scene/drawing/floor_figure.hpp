// The draw floor as it is seen: the darkened sphere, the strokes, the ink, and the pen's choices.
#pragma once

#include "scene/camera/camera.hpp"
#include "scene/sol/sol_figure.hpp"

namespace rephrased {

class FloorFigure {
public:
  explicit FloorFigure(const Content& content) : sparks_(content.particles, content.palette) {}

  void observe(const VisitView& visit, Camera& camera);

  FloorPlace place(float blend) const;
  PenPose pen_pose() const;
  void draw(const Painter& painter) const;

private:
  void open(const VisitView& visit, Camera& camera);
  void draw_sphere(const Painter& painter) const;
  void draw_strokes(const Painter& painter, const Sketch& sketch) const;
  void draw_ink(const Painter& painter, const Sketch& sketch) const;
  void draw_choice(const Painter& painter, const Sketch& sketch) const;

  std::optional<FloorSession> session_;  // As last seen, so that it can fade after closing.
  bool is_open_ = false;
  FloorPlace place_;
  Ramp presence_;
  Spring<float> body_turn_;  // Degrees.
  Spring<float> progress_;   // Of the pen's motion.
  Spring<float> wedges_;
  std::array<float, floor_stroke_count> fresh_{};  // 1 for ink that has just been laid.
  Particles sparks_;

  Notice recognised_;
  int since_recognised_ = 1000;
};

}  // namespace rephrased
