// Where strokes lie, and how the pen and the stick meet them.
#include "glyph/pen.hpp"
#include "glyph/tablet.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

TEST(Floor, ABearingIsTakenAQuarterOfTheWayAlongAndAnEdgeBelongsToTheClockwiseWedge) {
  const Fan fan(Socket::centre, 0);
  EXPECT_NEAR(fan.bearing(fan.index_of(stroke("head.N.cw"))), 67.5, 0.02);
  EXPECT_EQ(fan.wedge_at(35.99F), 0);
  EXPECT_EQ(fan.wedge_at(36), 1);
}

TEST(Pen, ATurnNeedsRestAndKeepsTheSocketAndASlideKeepsTheTurn) {
  Pen pen;
  const auto rest = [&pen] {
    while (pen.motion()) pen.tick(false);
    return std::pair(pen.socket(), pen.turn());
  };
  pen.move_to(Socket::e);
  pen.turn_by(1);
  EXPECT_EQ(rest(), std::pair(Socket::e, 0));
  pen.turn_by(1);
  EXPECT_EQ(rest(), std::pair(Socket::e, 1));
  pen.move_to(Socket::ne);
  EXPECT_EQ(rest(), std::pair(Socket::ne, 1));
}

TEST(Tablet, EachStrokeLiesWhereItsNumberSaysAndNoPatternMatchesTurned) {
  // In quarters of the board, with y up.
  constexpr std::array<Vec2, 21> middles{{{2, 2}, {2, 4}, {4, 2}, {2, 0}, {0, 2}, {2, 3}, {3, 2},
                                          {2, 1}, {1, 2}, {1, 3}, {3, 3}, {3, 1}, {1, 1}, {1, 4},
                                          {3, 4}, {4, 3}, {4, 1}, {3, 0}, {1, 0}, {0, 1}, {0, 3}}};
  for (StrokeId id = 0; id < tablet_stroke_count; ++id)
    EXPECT_EQ(tablet_stroke(id).midpoint() * 4, middles[id]) << tablet_stroke_names()[id];
  EXPECT_NE(shipped().words.tablet.match(strokes("C03 L02 L06 L07", Board::tablet)), word("LIGHT"));
}

TEST(Tablet, ItsLayoutFollowsItsGeometryAndOnlyAnAuthorHasACopyButton) {
  const TabletLayout layout = lay_out_tablet({.padding = 10, .preview_size = 100, .preview_gap = 30}, true);
  EXPECT_EQ(layout.board.size(), (Vec2{480, 480}));
  EXPECT_EQ(layout.preview.size(), (Vec2{100, 100}));
  EXPECT_GE(layout.preview.low.x, layout.board.high.x + 30);
  EXPECT_TRUE(layout.copy);
  EXPECT_FALSE(lay_out_tablet({}, false).copy);
  EXPECT_FALSE(lay_out_tablet({.copy_button = false}, true).copy);
}

}  // namespace
}  // namespace rephrased
