#include "game/looking/viewpoint.hpp"

#include <algorithm>
#include <utility>

namespace rephrased {

void Viewpoint::tick(const Controls& controls, std::optional<Action> action, Notices& notices) {
  constexpr int longest_tap = to_ticks(0.2);
  if (action == Action::overhead) is_overhead_ = !is_overhead_;
  if (controls.held(Action::overhead)) {
    ++held_ticks_;
  } else if (std::exchange(held_ticks_, 0) > longest_tap) {
    is_overhead_ = false;
  }
  if (const Vec2 stick = controls.axis(Action::view); flick_.update(stick))
    action = Action::zoom_in + nearest_direction(stick, 4);
  if (action == Action::zoom_in) zoom_ = std::min(zoom_ + 1, nearest_zoom);
  if (action == Action::zoom_out) zoom_ = std::max(zoom_ - 1, farthest_zoom);
  if (action != Action::view_left && action != Action::view_right) return;
  quarters_ += action == Action::view_right ? 1 : -1;
  notices.push_back({Notice::Kind::view_turned});
}

}  // namespace rephrased
