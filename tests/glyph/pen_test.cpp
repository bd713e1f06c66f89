#include "glyph/pen.hpp"

#include "support/test_game.hpp"

namespace rephrased {
namespace {

int ticks_to_rest(Pen& pen, bool undo_down = false) {
  int ticks = 0;
  for (; pen.motion(); ++ticks) pen.tick(undo_down);
  return ticks;
}

void ride(Pen& pen, std::string_view name) {
  pen.draw(stroke(name));
  ticks_to_rest(pen);
}

Pen half_way_north() {
  Pen pen;
  pen.draw();
  for (int i = 0; i < 3; ++i) pen.tick(false);
  return pen;
}

TEST(Pen, AStrokeASlideAndATurnEachTakeATenthOfASecond) {
  Pen pen;
  pen.turn_by(1);
  EXPECT_EQ(ticks_to_rest(pen), 6);
  pen.move_to(Socket::s);
  EXPECT_EQ(ticks_to_rest(pen), 6);
  pen.draw();
  EXPECT_EQ(ticks_to_rest(pen), 6);
  pen.move_to(pen.socket());
  EXPECT_EQ(ticks_to_rest(pen), 0);
}

TEST(Pen, UndoInMidStrokeRunsBackAndFinishesAtHalfSpeedOnceLetGo) {
  Pen held = half_way_north();
  held.undo();
  EXPECT_EQ(ticks_to_rest(held, true), 3);
  Pen let_go = half_way_north();
  let_go.undo();
  let_go.tick(true);
  EXPECT_EQ(ticks_to_rest(let_go), 4);
  EXPECT_EQ(let_go.socket(), Socket::centre);
  EXPECT_TRUE(let_go.ink().none());
}

TEST(Pen, UndoAtRestGoesToTheStrokesStartEvenAfterASocketMove) {
  Pen pen;
  ride(pen, "spoke.N");
  ride(pen, "rim.N-NE");
  pen.move_to(Socket::sw);
  ticks_to_rest(pen);
  pen.undo();
  ticks_to_rest(pen);
  EXPECT_EQ(pen.socket(), Socket::n);
  EXPECT_EQ(pen.ink(), strokes("spoke.N"));
}

TEST(Pen, RidingInkAgainAndUndoingThatRideLeaveTheInk) {
  Pen pen;
  ride(pen, "spoke.N");
  ride(pen, "spoke.N");
  pen.undo();
  ticks_to_rest(pen);
  EXPECT_EQ(pen.socket(), Socket::n);
  EXPECT_EQ(pen.ink(), strokes("spoke.N"));
}

TEST(Pen, TheBodyTurnsOnlyOnACleanFloor) {
  Pen pen;
  ride(pen, "spoke.N");
  pen.turn_by(1);
  ticks_to_rest(pen);
  EXPECT_EQ(pen.turn(), 0);
}

TEST(Pen, DuringMotionOneDrawIsHeldAndASocketMoveIsDiscarded) {
  Pen pen = half_way_north();
  pen.move_to(Socket::s);
  pen.draw();
  pen.draw();
  ticks_to_rest(pen);
  EXPECT_EQ(pen.ink(),
            strokes("spoke.N rim.N-NE"));  // Of two that leave equally near up, the right-hand one.
  EXPECT_EQ(pen.socket(), Socket::ne);
}

}  // namespace
}  // namespace rephrased
