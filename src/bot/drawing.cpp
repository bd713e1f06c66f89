#include "bot/drawing.hpp"

#include <deque>
#include <map>

#include "base/integers.hpp"
#include "bot/walking.hpp"
#include "glyph/stroke_order.hpp"

namespace rephrased {
namespace {

const Pen& pen_of(const BotInput& input) {
  return input.game().view().drawing()->floor()->pen();
}

void let_pen_rest(BotInput& input) {
  input.wait_until([&] { return input.game().view().drawing() == nullptr || !pen_of(input).motion(); },
                   "the pen never came to rest");
}

void press_and_rest(BotInput& input, Action action) {
  input.press(action);
  let_pen_rest(input);
}

void flick(BotInput& input, Action axis, Vec2 to) {
  input.tilt(axis, to);
  input.wait();
  input.tilt(axis, {});
  input.wait();
}

// One press, or one flick, toward a socket.
void move_once(BotInput& input, Socket goal) {
  const Settings& settings = input.game().settings();
  const bool by_pad = input.device() == Device::pad;
  const Cell away = grid_of(goal) - grid_of(pen_of(input).socket());
  if (settings.single_presses || (!by_pad && !settings.keyboard_letters)) {
    const Action across = away.x > 0 ? Action::socket_right : Action::socket_left;
    const Action along = away.y > 0 ? Action::socket_up : Action::socket_down;
    input.press(away.x != 0 ? across : along);
  } else if (!by_pad) {
    input.press(Action::socket_c + static_cast<int>(goal));
  } else if (!settings.pad_trigger) {
    flick(input, Action::hop, position_of(socket_after(Socket::centre, away)));
  } else {
    input.tilt(Action::aim, position_of(goal));
    input.press(Action::socket_trigger);
    input.tilt(Action::aim, {});
    input.wait();
  }
  let_pen_rest(input);
}

void select(BotInput& input, StrokeId stroke) {
  const Pen& pen = pen_of(input);
  const Fan& fan = pen.fan();
  if (input.device() == Device::pad && !input.game().settings().single_presses) {
    return flick(input, Action::aim, toward(fan.wedge_centre(fan.index_of(stroke))));
  }
  const int clockwise = wrap(fan.index_of(stroke) - fan.index_of(pen.selected()), fan.size());
  const bool forward = clockwise <= fan.size() / 2;
  for (int presses = forward ? clockwise : fan.size() - clockwise; presses > 0; --presses) {
    input.press(forward ? Action::select_next : Action::select_previous);
  }
}

void require(bool holds) {
  if (!holds) throw Stuck("the drawing controls do not answer; is a button or a stick still held?");
}

// The moves that take the tablet's highlight to a stroke.
std::vector<Facing> moves_between(StrokeId from, StrokeId to) {
  std::map<StrokeId, std::vector<Facing>> moves{{from, {}}};
  for (std::deque<StrokeId> frontier{from}; !moves.contains(to); frontier.pop_front()) {
    for (const Facing side : {Facing::north, Facing::east, Facing::south, Facing::west}) {
      const StrokeId next = tablet_neighbour(frontier.front(), side);
      if (!moves.try_emplace(next, moves[frontier.front()]).second) continue;
      moves[next].push_back(side);
      frontier.push_back(next);
    }
  }
  return moves[to];
}

}  // namespace

void toggle_on_tablet(BotInput& input, const Strokes& pattern) {
  const Tablet& tablet = *input.game().view().drawing()->tablet();
  for (const StrokeId stroke : ids_of(pattern)) {
    for (const Facing side : moves_between(tablet.highlighted(), stroke))
      input.press(Action::up + static_cast<int>(side));
    require(tablet.highlighted() == stroke);
    input.press(Action::toggle_stroke);
  }
}

void ink_and_submit(BotInput& input, const Strokes& drawing, int turn) {
  const Pen& pen = pen_of(input);
  for (int presses = 0; pen.turn() != turn; ++presses) {
    require(presses < turn_count);
    press_and_rest(input, wrap(turn - pen.turn(), turn_count) <= turn_count / 2 ? Action::turn_right
                                                                                : Action::turn_left);
  }
  for (const Ride ride : order_strokes(drawing, pen.socket())) {
    for (int moves = 0; pen.socket() != ride.from; ++moves) {
      require(moves < turn_count);
      move_once(input, ride.from);
    }
    select(input, ride.stroke);
    press_and_rest(input, Action::draw);
  }
  require(pen.ink() == drawing);
  input.press(Action::submit);
}

void draw_word(BotInput& input, WordId word) {
  const Game& game = input.game();
  get_ready(input);
  if (!game.world().drawing_unlocked) throw Stuck("drawing is locked");
  input.press(Action::toggle_drawing);
  require(game.view().drawing() != nullptr);

  const Words& words = game.content().words;
  if (game.view().is_on_floor()) {
    ink_and_submit(input, words.floor.of(word), *drawing_turn(words.floor.of(word)));
  } else {
    toggle_on_tablet(input, words.tablet.of(word));
  }
  get_ready(input);
}

}  // namespace rephrased
