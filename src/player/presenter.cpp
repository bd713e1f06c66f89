#include "player/presenter.hpp"

#include "scene/picking.hpp"

namespace rephrased {

namespace {

// What stands on a floor counts as that floor.
bool is_meant(const World& world, const raw::Pointer& found, const raw::Pointer& wanted) {
  using Over = raw::Pointer::Over;
  if (!found.is_in_level() || found.cell != wanted.cell ||
      (found.over == Over::fixture) != (wanted.over == Over::fixture))
    return false;
  const int foot =
      found.over == Over::thing ? world.things[static_cast<ThingId>(found.item)].height : found.height;
  return found.over == Over::fixture || (foot <= wanted.height && wanted.height <= found.height);
}

}  // namespace

void Presenter::mind_replay() {
  if (!game_->view().in<MenuMode>() || game_->menu().top().screen != Screen::replay) return replay_.reset();
  const auto rule = static_cast<Mechanic>(game_->menu().top().slot);
  if (!replay_ || replay_->rule() != rule) replay_.emplace(game_->content(), rule, game_->settings());
}

Feedback Presenter::observe() {
  if (has_notice(game_->notices(), Notice::Kind::level_entered)) {
    interface_ = {};
    canvas_ = {};
  }
  if (has_notice(game_->notices(), Notice::Kind::region_crossed)) {
    interface_.go_on();
    canvas_ = {};
  }
  Feedback feedback = landscape_.observe();
  mind_replay();
  if (replay_) std::ranges::copy(replay_->tick().cues, std::back_inserter(feedback.cues));
  interface_.observe(game_->view(), feedback.cues, feedback.soundscape);
  return feedback;
}

Frame Presenter::compose(const Labels& labels, Pixels screen, float blend) {
  Frame frame = replay_ ? replay_->compose(screen, blend) : landscape_.compose(screen, blend);
  const std::vector<Message> messages = game_->messages();
  interface_.compose(game_->view(),
                     {messages.empty() ? std::nullopt : std::optional(messages.front()), game_->trouble()},
                     labels, *typesetter_, screen, frame);
  view_ = frame.view;
  floor_ = frame.floor;
  pickables_ = frame.pickables;
  canvas_ = canvas_size(screen);
  if (landscape_.origin() != glm::vec3()) shift(frame, landscape_.origin());
  return frame;
}

raw::Pointer Presenter::pointer_at(Vec2 point) const {
  const VisitView visit = game_->view();
  if (canvas_ == Vec2{}) return {};
  const Vec2 at = Box{{}, canvas_}.at(point);
  const raw::Pointer flat = interface_.pointer_at(visit, at, canvas_);

  const bool is_on_floor = visit.is_on_floor() && !visit.drawing()->picker() && floor_.presence > 0;
  if (flat.over != raw::Pointer::Over::nothing) return flat;
  if (is_on_floor) return {raw::Pointer::Over::floor, floor_.point_under(view_, at, canvas_)};
  return visit.in<WalkMode>() ? pick_in_level(visit, view_, pickables_, at, canvas_) : flat;
}

std::optional<Vec2> Presenter::find_in_level(const raw::Pointer& wanted) const {
  std::vector<glm::vec3> points;
  for (const float reach : {0.0F, 0.22F, 0.42F}) {
    for (int i = 0; i < 8; ++i) {
      const Vec2 aside = toward(45 * static_cast<float>(i)) * (i % 2 == 0 ? reach : reach * 1.4F);
      points.push_back(middle_of(wanted.cell, static_cast<float>(wanted.height)) +
                       glm::vec3(aside.x, 0, aside.y));
    }
  }
  for (const Pickable& pickable : pickables_) {
    if (pickable.cell == wanted.cell) points.push_back(pickable.sphere.centre);
  }
  for (const glm::vec3 point : points) {
    const Vec2 at = view_.project(point, {1, 1});
    const raw::Pointer found = Box{{}, {1, 1}}.holds(at) ? pointer_at(at) : raw::Pointer{};
    if (is_meant(game_->world(), found, wanted)) return at;
  }
  return std::nullopt;
}

std::optional<Vec2> Presenter::find(const raw::Pointer& wanted) const {
  if (wanted.is_in_level()) return find_in_level(wanted);
  if (wanted.over == raw::Pointer::Over::floor)
    return game_->view().is_on_floor() ? std::optional(view_.project(floor_.place(wanted.at), {1, 1}))
                                       : std::nullopt;
  const std::optional<Vec2> at = interface_.find(wanted);
  return at ? std::optional(Vec2{at->x / canvas_.x, at->y / canvas_.y}) : std::nullopt;
}

}  // namespace rephrased
