// What a player can ask for. Game logic sees only these, never a key or a button.
#pragma once

#include <cstdint>

#include "base/enums.hpp"
#include "base/text.hpp"

namespace rephrased {

// Runs of directions go clockwise from up.
enum class Action : std::uint8_t {
  nothing,  // Swallows a press.

  walk,  // An axis.
  walk_up,
  walk_right,
  walk_down,
  walk_left,
  step_up,
  step_right,
  step_down,
  step_left,
  jump,
  interact,
  split,
  rewind,
  redo,
  reset,
  hint,
  click_mode,
  toggle_drawing,
  toggle_orbital,
  toggle_palace,
  toggle_definitions,
  pause,
  say_1,  // The stored words, newest first.
  say_2,
  say_3,
  say_4,
  say_5,
  say_6,

  view,  // An axis.
  zoom_in,
  view_right,
  zoom_out,
  view_left,
  overhead,
  look,

  navigate,  // An axis.
  up,
  right,
  down,
  left,
  accept,
  back,
  click,
  other_click,

  aim,  // An axis.
  hop,  // An axis.
  select_previous,
  select_next,
  draw,
  undo,
  submit,
  turn_left,
  turn_right,
  trace,
  show_letters,
  socket_trigger,
  socket_up,
  socket_right,
  socket_down,
  socket_left,
  socket_c,
  socket_n,
  socket_ne,
  socket_e,
  socket_se,
  socket_s,
  socket_sw,
  socket_w,
  socket_nw,

  toggle_stroke,
  copy_pattern,
  toggle_stars,
  toggle_slot_words,
  toggle_fullscreen,
};

constexpr bool is_axis(Action action) {
  return action == Action::walk || action == Action::navigate || action == Action::aim ||
         action == Action::hop || action == Action::view;
}

// The action that many places on in a run.
constexpr Action operator+(Action first, int places) {
  return static_cast<Action>(static_cast<int>(first) + places);
}

// Where an action stands in the run of `count` that begins at `first`, if it is in it.
constexpr std::optional<int> place_in_run(Action action, Action first, int count) {
  const int place = static_cast<int>(action) - static_cast<int>(first);
  return place >= 0 && place < count ? std::optional(place) : std::nullopt;
}

}  // namespace rephrased
