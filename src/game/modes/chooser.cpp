#include "game/modes/chooser.hpp"

#include "base/integers.hpp"

namespace rephrased {

bool Chooser::tick(const Controls& controls, std::optional<Action> action, Notices& notices) {
  const auto count = static_cast<int>(words_.size());
  const int before = index_;
  for (const std::optional<Action> move : {navigation_.update(controls), action}) {
    if (move == Action::left) index_ = wrap(index_ - 1, count);
    if (move == Action::right) index_ = wrap(index_ + 1, count);
    if (move == Action::up && index_ >= columns_) index_ -= columns_;
    if (move == Action::down && index_ / columns_ < (count - 1) / columns_)
      index_ = std::min(index_ + columns_, count - 1);
  }

  const raw::Pointer& pointer = controls.pointer();
  const bool is_over_item = pointer.over == raw::Pointer::Over::item && pointer.item < count;
  const bool clicked = is_over_item && action == Action::click;
  if (clicked || (is_over_item && controls.pointer_moved())) index_ = pointer.item;

  if (index_ != before) notices.push_back({Notice::Kind::cursor_moved});
  return clicked || action == Action::accept;
}

}  // namespace rephrased
