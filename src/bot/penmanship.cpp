#include "bot/penmanship.hpp"

#include <deque>
#include <map>

#include "base/integers.hpp"
#include "bot/legs.hpp"
#include "glyph/stroke_order.hpp"

namespace rephrased {
namespace {

const Pen& pen_of(const Hands& hands) {
  return hands.game().drawing()->floor()->pen();
}

void let_pen_rest(Hands& hands) {
  hands.wait_until([&] { return !hands.game().drawing() || !pen_of(hands).motion(); },
                   "the pen never came to rest");
}

void press_and_rest(Hands& hands, Action action) {
  hands.press(action);
  let_pen_rest(hands);
}

void flick(Hands& hands, Action axis, Vec2 to) {
  hands.tilt(axis, to);
  hands.wait();
  hands.tilt(axis, {});
  hands.wait();
}

// One press, or one flick, toward a socket.
void move_once(Hands& hands, Socket goal) {
  const Settings& settings = hands.game().settings();
  const bool by_pad = hands.device() == Device::pad;
  const Cell away = grid_of(goal) - grid_of(pen_of(hands).socket());
  if (settings.single_presses || (!by_pad && !settings.keyboard_letters)) {
    const Action across = away.x > 0 ? Action::socket_right : Action::socket_left;
    const Action along = away.y > 0 ? Action::socket_up : Action::socket_down;
    hands.press(away.x != 0 ? across : along);
  } else if (!by_pad) {
    hands.press(Action::socket_c + static_cast<int>(goal));
  } else if (!settings.pad_trigger) {
    flick(hands, Action::hop, position_of(socket_after(Socket::centre, away)));
  } else {
    hands.tilt(Action::aim, position_of(goal));
    hands.press(Action::socket_trigger);
    hands.tilt(Action::aim, {});
    hands.wait();
  }
  let_pen_rest(hands);
}

void select(Hands& hands, StrokeId stroke) {
  const Pen& pen = pen_of(hands);
  const Fan& fan = pen.fan();
  if (hands.device() == Device::pad && !hands.game().settings().single_presses) {
    return flick(hands, Action::aim, toward(fan.wedge_centre(fan.index_of(stroke))));
  }
  const int clockwise = wrap(fan.index_of(stroke) - fan.index_of(pen.selected()), fan.size());
  const bool forward = clockwise <= fan.size() / 2;
  for (int presses = forward ? clockwise : fan.size() - clockwise; presses > 0; --presses) {
    hands.press(forward ? Action::select_next : Action::select_previous);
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

void toggle_on_tablet(Hands& hands, const Strokes& pattern) {
  const Tablet& tablet = *hands.game().drawing()->tablet();
  for (const StrokeId stroke : ids_of(pattern)) {
    for (const Facing side : moves_between(tablet.highlighted(), stroke))
      hands.press(Action::up + static_cast<int>(side));
    require(tablet.highlighted() == stroke);
    hands.press(Action::toggle_stroke);
  }
}

void ink_and_submit(Hands& hands, const Strokes& drawing, int turn) {
  const Pen& pen = pen_of(hands);
  for (int presses = 0; pen.turn() != turn; ++presses) {
    require(presses < turn_count);
    press_and_rest(hands, wrap(turn - pen.turn(), turn_count) <= turn_count / 2 ? Action::turn_right
                                                                                : Action::turn_left);
  }
  for (const Ride ride : order_strokes(drawing, pen.socket())) {
    for (int moves = 0; pen.socket() != ride.from; ++moves) {
      require(moves < turn_count);
      move_once(hands, ride.from);
    }
    select(hands, ride.stroke);
    press_and_rest(hands, Action::draw);
  }
  require(pen.ink() == drawing);
  hands.press(Action::submit);
}

void draw_word(Hands& hands, WordId word) {
  const Game& game = hands.game();
  get_ready(hands);
  if (!game.world().drawing_unlocked) throw Stuck("drawing is locked");
  hands.press(Action::toggle_drawing);
  require(game.drawing().has_value());

  const Words& words = game.content().words;
  if (game.mode() == Mode::draw) {
    ink_and_submit(hands, words.floor.of(word), *drawing_turn(words.floor.of(word)));
  } else {
    toggle_on_tablet(hands, words.tablet.of(word));
  }
  get_ready(hands);
}

}  // namespace rephrased
