// The level in the game's own view, under a camera that the designer steers.
#pragma once

#include <memory>

#include "scene/scene.hpp"

namespace rephrased {

class Viewport {
public:
  // Its content must outlive the next call of this. The camera stays where it is.
  void show(const SharedLevel& level);
  const SharedLevel& level() const { return level_; }

  // One tick of all that sways and bobs. The world itself stands still.
  Frame compose(Pixels screen);

  // Points run from 0 to 1 across the window, with y down.
  // None before the first picture, or at the horizon.
  std::optional<Cell> cell_under(Vec2 point) const;
  Vec2 point_of(glm::vec3 place) const;
  // The top of the ground or the water there.
  float height_of(Cell cell) const;

  void slide(Vec2 by);
  void look_as_the_game_does() { shot = scene_->shot(); }

  Shot shot;

private:
  SharedLevel level_;
  std::optional<StillVisit> visit_;
  std::optional<Scene> scene_;
  View view_;
  float aspect_ = 1;
};

}  // namespace rephrased
