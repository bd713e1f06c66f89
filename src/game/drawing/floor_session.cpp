#include "game/drawing/floor_session.hpp"

#include <algorithm>
#include <utility>

#include "glyph/stroke_order.hpp"

namespace rephrased {
namespace {

constexpr float pointer_tolerance = 0.12F;
constexpr float socket_tolerance = 0.07F;
constexpr float number_radius = 0.075F;
constexpr float fluent_pace = 2;

Socket socket_toward(Vec2 stick) {
  return rim_socket(nearest_direction(stick, turn_count));
}

Notice::Kind notice_for(PenEvent::Kind kind) {
  switch (kind) {
    case PenEvent::Kind::set_off: return Notice::Kind::stroke_begun;
    case PenEvent::Kind::inked: return Notice::Kind::stroke_inked;
    case PenEvent::Kind::undone: return Notice::Kind::stroke_undone;
    case PenEvent::Kind::slid: return Notice::Kind::pen_slid;
    case PenEvent::Kind::turned: return Notice::Kind::body_turned;
    default: return Notice::Kind::cursor_moved;
  }
}

}  // namespace

void FloorSession::lay_ghost(WordId word) {
  ghost_word_ = word;
  // A few glyphs fit the floor only with the body on a diagonal.
  if (const int turn = drawing_turn(patterns_->of(word)).value_or(0);
      !turned(patterns_->of(word), pen_.turn() - turn))
    pen_.turn_by(turn - pen_.turn());
  place_ghost();
}

void FloorSession::place_ghost() {
  ghost_turn_ = pen_.turn();
  const Strokes glyph = patterns_->of(ghost_word_);
  // A glyph with an inward arc cannot follow the body to a diagonal, and waits at the turn before.
  const int steps = ghost_turn_ - drawing_turn(glyph).value_or(0);
  const Strokes placed = turned(glyph, steps).value_or(turned(glyph, steps - 1).value_or(glyph));
  pen_.guide(order_strokes(placed, pen_.ink().none() ? pen_.socket() : Socket::centre));
}

Strokes FloorSession::strays() const {
  Strokes strays = ghost().empty() ? Strokes{} : pen_.ink();
  for (const Ride ride : ghost()) strays.reset(ride.stroke);
  return strays;
}

void FloorSession::ink_by_itself(WordId word) {
  const Strokes glyph = patterns_->of(word);
  pen_.wipe();
  pen_.turn_by(drawing_turn(glyph).value_or(0) - pen_.turn());
  const std::vector<Ride> rides = order_strokes(glyph, pen_.socket());
  queued_.assign(rides.begin(), rides.end());
  inking_itself_ = submit_when_done_ = true;
  hinted_ = no_stroke;
  reject_ticks_ = 0;
}

void FloorSession::read_sticks(const Controls& controls, std::optional<Action> action) {
  if (const Vec2 right = controls.axis(Action::hop); hop_.update(right)) {
    pen_.move_to(socket_after(pen_.socket(), grid_of(socket_toward(right))));
  }

  const Vec2 left = controls.axis(Action::aim);
  lean_.update(left);
  const bool trigger_down = controls.held(Action::socket_trigger);
  if (trigger_down && !lean_.tilted() && action == Action::socket_trigger) pen_.move_to(Socket::centre);
  const std::optional<Socket> leant_to =
      trigger_down && lean_.tilted() ? std::optional(socket_toward(left)) : std::nullopt;
  if (leant_to && leant_to != leant_to_) pen_.move_to(*leant_to);
  leant_to_ = leant_to;

  aim_blocked_ = trigger_down || (aim_blocked_ && lean_.tilted());
  pen_.aim(!aim_blocked_ && length(left) > aim_tilt ? std::optional(bearing_of(left)) : std::nullopt);
}

StrokeId FloorSession::stroke_to_click(Vec2 point) const {
  Strokes to_trace;
  for (const Ride ride : ghost()) {
    if (pen_.ink()[ride.stroke] || !strokes_at(pen_.turn())[ride.stroke]) continue;
    if (length(clearest_point(ride.stroke, pen_.turn()) - point) < number_radius) return ride.stroke;
    to_trace.set(ride.stroke);
  }
  if (socket_near(point, socket_tolerance)) return no_stroke;
  // Where lines cross, the dotted one is meant.
  const StrokeId traced = stroke_near(point, to_trace | strays(), pointer_tolerance / 2);
  return traced != no_stroke ? traced : stroke_near(point, strokes_at(pen_.turn()), pointer_tolerance);
}

void FloorSession::click(Vec2 point) {
  const StrokeId id = stroke_to_click(point);
  if (id == no_stroke) return pen_.move_to(socket_near(point, socket_tolerance).value_or(pen_.socket()));
  // Not a stroke of the ghost, which a double click would lose.
  if (pen_.ink()[id] && (ghost().empty() ? !is_busy() : strays()[id])) return pen_.rub_out(id);
  // It is ridden from the end that was clicked, unless the pen is at the other by then.
  const Stroke stroke = floor_stroke(id);
  const Socket pen = !queued_.empty() ? queued_.back().to()
                     : pen_.motion()  ? pen_.motion()->to
                                      : pen_.socket();
  const auto distance = [point](Socket end) { return length(position_of(end) - point); };
  queued_.push_back(
      {id, stroke.touches(pen) ? pen : std::ranges::min(stroke.first, stroke.second, {}, distance)});
}

void FloorSession::read_mouse(const Controls& controls, std::optional<Action> action) {
  using Over = raw::Pointer::Over;
  const auto ride = [this](const std::vector<Ride>& rides) {
    queued_.insert(queued_.end(), rides.begin(), rides.end());
  };
  for (const raw::Pointer& point : controls.dragged_over()) {
    if (drag_ && point.over == Over::floor) ride(drag_->move_to(point.at));
  }
  if (drag_ && (action == Action::click || !controls.held(Action::click))) {
    drag_->has_travelled() ? ride(drag_->rides_on_release()) : click(drag_->start());
    drag_.reset();
  }
  const raw::Pointer& pointer = controls.pointer();
  if (action == Action::click && pointer.over == Over::floor)
    drag_.emplace(strokes_at(pen_.turn()), pointer.at);

  const bool is_dragging = drag_ && drag_->has_travelled();
  if (!is_dragging) followed_.clear();
  if (is_dragging && controls.pointer_moved()) followed_ = drag_->following();
  pointed_ = controls.is_pointing() && pointer.over == Over::floor && !is_dragging
                 ? stroke_to_click(pointer.at)
                 : no_stroke;
}

void FloorSession::act(Action action) {
  if (const auto side = place_in_run(action, Action::socket_up, 4)) {
    return pen_.move_to(socket_after(pen_.socket(), grid_of(rim_socket(2 * *side))));
  }
  if (const auto socket = place_in_run(action, Action::socket_c, socket_names.size())) {
    return pen_.move_to(static_cast<Socket>(*socket));
  }
  switch (action) {
    case Action::select_previous: return pen_.select_by(-1);
    case Action::select_next: return pen_.select_by(1);
    case Action::draw: return pen_.draw();
    case Action::turn_left: return pen_.turn_by(-1);
    case Action::turn_right: return pen_.turn_by(1);
    case Action::submit:
      submit_when_done_ = !queued_.empty();
      if (!submit_when_done_) pen_.submit();
      return;
    case Action::undo:
      queued_.clear();
      submit_when_done_ = false;
      return pen_.undo();
    default: return;
  }
}

void FloorSession::ride_queued() {
  if (pen_.motion()) return;
  std::erase_if(queued_, [this](Ride ride) { return !strokes_at(pen_.turn())[ride.stroke]; });
  if (queued_.empty()) {
    inking_itself_ = false;
    if (std::exchange(submit_when_done_, false)) pen_.submit();
    return;
  }
  const Ride ride = queued_.front();
  if (pen_.socket() != ride.from) return pen_.move_to(ride.from);
  pen_.draw(ride.stroke);
  queued_.pop_front();
}

std::optional<WordId> FloorSession::submit(std::span<const WordId> known, Notices& notices) {
  if (pen_.ink().none()) return std::nullopt;
  const std::optional<WordId> word = patterns_->match(pen_.ink());
  if (word) {
    notices.push_back({.kind = Notice::Kind::recognised, .word = *word, .drawing = pen_.ink()});
    pen_.wipe();
  } else {
    notices.push_back({Notice::Kind::rejected});
    reject_ticks_ = reject_blinks * blink_ticks;
    std::vector<WordId> likely{ghost_word_};  // What is being traced is what was most likely meant.
    if (ghost_word_ == WordId::none) likely.clear();
    likely.insert(likely.end(), known.begin(), known.end());
    hinted_ = patterns_->near_miss(pen_.ink(), pen_.turn(), likely);
  }
  return word;
}

std::optional<WordId> FloorSession::tick(const Controls& controls, std::optional<Action> action,
                                         std::span<const WordId> known, Notices& notices) {
  reject_ticks_ = std::max(reject_ticks_ - 1, 0);
  if (!inking_itself_) {
    read_mouse(controls, action);
    read_sticks(controls, action);
    if (action) act(*action);
  }
  ride_queued();
  pen_.tick(!inking_itself_ && controls.held(Action::undo),
            inking_itself_ || drag_ || !queued_.empty() ? fluent_pace : 1);
  if (ghost_turn_ != pen_.turn()) place_ghost();

  std::optional<WordId> recognised;
  for (const PenEvent event : pen_.take_events()) {
    if (event.kind == PenEvent::Kind::submitted) {
      if (const auto word = submit(known, notices)) recognised = word;
      continue;
    }
    notices.push_back({.kind = notice_for(event.kind), .stroke = event.stroke});
    if (event.kind != PenEvent::Kind::inked && event.kind != PenEvent::Kind::undone) continue;
    reject_ticks_ = 0;
    if (event.stroke == hinted_ || pen_.ink().none()) hinted_ = no_stroke;
  }
  if (recognised) hinted_ = no_stroke;
  return recognised;
}

}  // namespace rephrased
