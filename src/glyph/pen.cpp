#include "glyph/pen.hpp"

#include <algorithm>
#include <utility>

#include "base/integers.hpp"
#include "base/ticks.hpp"

namespace rephrased {
namespace {

using Going = Pen::Motion::Kind;

constexpr float full_speed = 1.0F / to_ticks(0.1);
constexpr float rounding = 1e-4F;

}  // namespace

Vec2 Pen::position() const {
  if (!motion_ || motion_->kind == Going::turn) return position_of(socket_);
  if (motion_->kind == Going::slide)
    return mix(position_of(socket_), position_of(motion_->to), motion_->progress);
  return point_along(motion_->ride.stroke, motion_->ride.from, motion_->progress);
}

void Pen::select(int index) {
  if (std::exchange(selected_, index) != index) events_.push_back({PenEvent::Kind::selected, selected()});
}

void Pen::aim(std::optional<float> bearing) {
  aim_ = bearing;
  if (aim_ && !motion_) select(fan_.aim(selected_, *aim_));
}

void Pen::select_by(int steps) {
  if (motion_) {
    (held_press_ == Press::none ? steps_before_press_ : steps_after_press_) += steps;
  } else {
    select(wrap(selected_ + steps, fan_.size()));
  }
}

void Pen::draw() {
  if (!motion_) return draw(selected());
  if (held_press_ == Press::none) held_press_ = Press::draw;
}

void Pen::submit() {
  if (!motion_) return events_.push_back({PenEvent::Kind::submitted});
  if (held_press_ == Press::none) held_press_ = Press::submit;
}

void Pen::draw(StrokeId stroke) {
  if (motion_) return;
  selected_ = fan_.index_of(stroke);
  const Ride ride{stroke, socket_};
  motion_ = Motion{Going::ride, ride, ride.to()};
  events_.push_back({PenEvent::Kind::set_off, stroke});
}

void Pen::move_to(Socket socket) {
  if (motion_ || socket == socket_) return;
  motion_ = Motion{.kind = Going::slide, .to = socket};
  events_.push_back({PenEvent::Kind::slid});
}

void Pen::turn_by(int steps) {
  if (motion_ || ink_.any() || steps == 0) return;
  motion_ = Motion{.kind = Going::turn, .to = socket_, .turn_steps = steps};
  events_.push_back({PenEvent::Kind::turned});
}

void Pen::undo() {
  held_press_ = Press::none;
  steps_before_press_ = steps_after_press_ = 0;
  if (motion_ && (motion_->kind == Going::ride || motion_->kind == Going::retreat)) {
    if (motion_->kind == Going::ride) events_.push_back({PenEvent::Kind::undone, motion_->ride.stroke});
    motion_->kind = Going::retreat;
    motion_->to = motion_->ride.from;
    return;
  }
  if (history_.empty()) return;
  if (motion_) finish_motion();  // Quick presses of Undo each take back a stroke.

  const Entry last = history_.back();
  history_.pop_back();
  if (last.left_ink) ink_.reset(last.ride.stroke);
  const bool at_its_end = socket_ == last.ride.to();
  motion_ = Motion{at_its_end ? Going::erase : Going::slide, last.ride, last.ride.from, 0,
                   at_its_end ? 1.0F : 0.0F};
  events_.push_back({PenEvent::Kind::undone, last.ride.stroke});
}

void Pen::rub_out(StrokeId stroke) {
  ink_.reset(stroke);
  std::erase_if(history_, [stroke](const Entry& entry) { return entry.ride.stroke == stroke; });
  events_.push_back({PenEvent::Kind::undone, stroke});
}

void Pen::wipe() {
  if (motion_) finish_motion();
  ink_.reset();
  history_.clear();
}

void Pen::tick(bool undo_down, float pace) {
  if (!motion_) return;
  if (undo_down && motion_->kind == Going::ride) undo();

  const bool backward = motion_->kind == Going::retreat || motion_->kind == Going::erase;
  if (motion_->kind == Going::retreat && !undo_down) pace *= retreat_rate_;
  motion_->progress += (backward ? -full_speed : full_speed) * pace;
  if (backward ? motion_->progress > rounding : motion_->progress < 1 - rounding) return;
  finish_motion();
  release_held_presses();
}

void Pen::finish_motion() {
  const Motion motion = *std::exchange(motion_, std::nullopt);
  if (motion.kind == Going::ride) {
    history_.push_back({motion.ride, !ink_[motion.ride.stroke]});
    ink_.set(motion.ride.stroke);
    events_.push_back({PenEvent::Kind::inked, motion.ride.stroke});
  }
  socket_ = motion.to;
  turn_ = wrap(turn_ + motion.turn_steps, turn_count);
  fan_ = Fan(socket_, turn_);
  selected_ = fan_.upmost();
  const auto onward = std::ranges::find_if(guide_, [this](Ride ride) {
    return !ink_[ride.stroke] && strokes_at(turn_)[ride.stroke] && floor_stroke(ride.stroke).touches(socket_);
  });
  if (motion.kind == Going::ride && onward != guide_.end()) selected_ = fan_.index_of(onward->stroke);
  if (aim_) selected_ = fan_.aim(selected_, *aim_);
}

void Pen::release_held_presses() {
  select_by(std::exchange(steps_before_press_, 0));
  const Press press = std::exchange(held_press_, Press::none);
  if (press == Press::draw) draw();
  if (press == Press::submit) submit();
  select_by(std::exchange(steps_after_press_, 0));
}

std::vector<PenEvent> Pen::take_events() {
  return std::exchange(events_, {});
}

}  // namespace rephrased
