// How the player has turned and zoomed the view, over whatever the level's camera does.
#pragma once

#include "game/notice.hpp"
#include "input/flick.hpp"

namespace rephrased {

class Viewpoint {
public:
  static constexpr int nearest_zoom = 3;
  static constexpr int farthest_zoom = -2;

  // The view is overhead while its button is held; or, after a mere tap, until the next.
  void tick(const Controls& controls, std::optional<Action> action, Notices& notices);

  // Clockwise. It is not wrapped, so the camera always goes the way that was asked.
  float degrees() const { return 90 * static_cast<float>(quarters_); }
  int zoom() const { return zoom_; }
  bool is_overhead() const { return is_overhead_; }

private:
  int quarters_ = 0;
  int zoom_ = 0;
  bool is_overhead_ = false;
  int held_ticks_ = 0;
  Flick flick_ = Flick::firm();
};

}  // namespace rephrased
