#include "player/script_screen.hpp"

namespace rephrased {

Feedback ScriptScreen::observe() {
  is_composed_ = false;
  return presenter_.observe();
}

Frame ScriptScreen::compose() {
  is_composed_ = true;
  return presenter_.compose({}, size_, 1);
}

raw::Pointer ScriptScreen::pointer_at(Vec2 point) {
  if (!is_composed_) compose();
  return presenter_.pointer_at(point);
}

std::optional<Vec2> ScriptScreen::find(const raw::Pointer& wanted) {
  if (!is_composed_) compose();
  return presenter_.find(wanted);
}

}  // namespace rephrased
