#include "player/presenter.hpp"

namespace rephrased {

Feedback Presenter::observe() {
  if (has_notice(game_->notices(), Notice::Kind::level_entered)) {
    scene_ = Scene(game_->view());
    interface_ = {};
  }
  Feedback feedback = scene_.observe(game_->view());
  interface_.observe(game_->view(), feedback.cues, feedback.soundscape);
  return feedback;
}

Frame Presenter::compose(const Labels& labels, Pixels screen, float blend) {
  Frame frame = scene_.compose(game_->view(), screen, blend);
  const std::vector<Message> messages = game_->messages();
  interface_.compose(game_->view(),
                     {messages.empty() ? std::nullopt : std::optional(messages.front()), game_->trouble()},
                     labels, *typesetter_, screen, frame);
  view_ = frame.view;
  floor_ = frame.floor;
  canvas_ = canvas_size(screen);
  return frame;
}

raw::Pointer Presenter::pointer_at(Vec2 point) const {
  const Vec2 at = Box{{}, canvas_}.at(point);
  if (!game_->view().is_on_floor() || game_->view().drawing()->picker())
    return interface_.pointer_at(game_->view(), at, canvas_);
  if (floor_.presence == 0) return {};
  return {raw::Pointer::Over::floor, floor_.point_under(view_, at, canvas_)};
}

}  // namespace rephrased
