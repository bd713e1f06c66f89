// One visit to the draw floor: actions and sticks work the pen, and what it submits is matched.
#pragma once

#include <deque>

#include "game/notice.hpp"
#include "glyph/drag_reader.hpp"
#include "glyph/patterns.hpp"
#include "glyph/pen.hpp"
#include "input/flick.hpp"

namespace rephrased {

inline constexpr float aim_tilt = 0.65F;

// Three blinks, slow enough to stay under three a second.
inline constexpr int reject_blinks = 3;
inline constexpr int blink_ticks = 22;

constexpr bool is_blinked_off(int ticks_left) {
  return ticks_left > 0 && (ticks_left - 1) % blink_ticks < blink_ticks / 2;
}

class FloorSession {
public:
  // `patterns` must outlive this.
  FloorSession(const Patterns& patterns, float retreat_rate) : patterns_(&patterns), pen_(retreat_rate) {}

  const Pen& pen() const { return pen_; }

  // A glyph to trace, at the body's turn, in the order to ride it; empty if none is laid.
  const std::vector<Ride>& ghost() const { return pen_.guide(); }
  Strokes strays() const;                             // Ink that is not the ghost's.
  int reject_ticks() const { return reject_ticks_; }  // Left of the blinking.
  StrokeId hinted() const { return hinted_; }         // The stroke that a rejected drawing was wrong by.
  StrokeId pointed() const { return pointed_; }       // That a click would ink.
  // What a drag would ink if it went on.
  const std::vector<DragReader::Leg>& followed() const { return followed_; }
  bool is_busy() const { return pen_.motion() || !queued_.empty(); }

  void lay_ghost(WordId word);

  // Starts afresh, and rides and submits the glyph at speed.
  void ink_by_itself(WordId word);

  // Returns a word when one is recognised. Only `known` words are hinted.
  std::optional<WordId> tick(const Controls& controls, std::optional<Action> action,
                             std::span<const WordId> known, Notices& notices);

private:
  void read_sticks(const Controls& controls, std::optional<Action> action);
  StrokeId stroke_to_click(Vec2 point) const;
  void click(Vec2 point);
  void read_mouse(const Controls& controls, std::optional<Action> action);
  void act(Action action);
  void ride_queued();
  void place_ghost();
  std::optional<WordId> submit(std::span<const WordId> known, Notices& notices);

  const Patterns* patterns_;
  Pen pen_;

  Flick hop_{true};
  Flick lean_;  // Of the left stick, for the trigger scheme.
  std::optional<Socket> leant_to_;
  bool aim_blocked_ = false;  // From a press of the trigger until the stick has been neutral.

  std::deque<Ride> queued_;  // Strokes of the mouse, or of a fluent glyph.
  bool inking_itself_ = false;
  bool submit_when_done_ = false;
  StrokeId pointed_ = no_stroke;
  std::optional<DragReader> drag_;
  std::vector<DragReader::Leg> followed_;

  WordId ghost_word_ = WordId::none;
  int ghost_turn_ = 0;

  int reject_ticks_ = 0;
  StrokeId hinted_ = no_stroke;
};

}  // namespace rephrased
