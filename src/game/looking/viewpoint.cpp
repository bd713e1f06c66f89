#include "game/looking/viewpoint.hpp"

#include <algorithm>

namespace rephrased {

void Viewpoint::tick(const Controls& controls, std::optional<Action> action, bool toggles, Notices& notices) {
  is_overhead_ = toggles ? is_overhead_ != (action == Action::overhead) : controls.held(Action::overhead);
  if (const Vec2 stick = controls.axis(Action::view); flick_.update(stick))
    action = Action::zoom_in + nearest_direction(stick, 4);
  if (action == Action::zoom_in) zoom_ = std::min(zoom_ + 1, nearest_zoom);
  if (action == Action::zoom_out) zoom_ = std::max(zoom_ - 1, farthest_zoom);
  if (action != Action::view_left && action != Action::view_right) return;
  quarters_ += action == Action::view_right ? 1 : -1;
  notices.push_back({Notice::Kind::view_turned});
}

}  // namespace rephrased
