// The picture that a script's mouse moves over. It needs no window, and is composed only when it is asked
// about.
#pragma once

#include "bot/mouse.hpp"
#include "player/presenter.hpp"

namespace rephrased {

class ScriptScreen final : public MouseScreen {
public:
  // Both must outlive this.
  ScriptScreen(const Game& game, Typesetter& typesetter, Pixels size)
      : presenter_(game, typesetter), size_(size) {}

  // Call after each tick.
  Feedback observe();
  Frame compose();

  Pixels size() const override { return size_; }
  raw::Pointer pointer_at(Vec2 point) override;
  std::optional<Vec2> find(const raw::Pointer& wanted) override;

private:
  Presenter presenter_;
  Pixels size_;
  bool is_composed_ = false;
};

}  // namespace rephrased
