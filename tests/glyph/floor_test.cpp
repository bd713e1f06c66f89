#include "glyph/floor.hpp"

#include <set>

#include "glyph/fan.hpp"
#include "glyph/stroke_order.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

void for_each_fan(const std::function<void(const Fan&)>& visit) {
  for (int turn = 0; turn < turn_count; ++turn) {
    for (std::size_t socket = 0; socket < socket_names.size(); ++socket)
      visit(Fan(static_cast<Socket>(socket), turn));
  }
}

TEST(Floor, Has36StrokesOnNineNodes) {
  const Names names = floor_stroke_names();
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), 36);
  std::set<Socket> nodes;
  for (StrokeId id = 0; id < floor_stroke_count; ++id) {
    const Stroke line = floor_stroke(id);
    nodes.insert({line.first, line.second});
    EXPECT_LT(length(point_along(id, 0) - position_of(line.first)), 1e-4) << names[id];
    EXPECT_LT(length(point_along(id, 1) - position_of(line.second)), 1e-4) << names[id];
  }
  EXPECT_EQ(nodes.size(), 9);
}

TEST(Floor, StrokeIdsAreFixed) {
  const Names names = floor_stroke_names();
  EXPECT_THAT(
      (std::array{names[0], names[7], names[8], names[16], names[24], names[31], names[32], names[35]}),
      ElementsAre("spoke.N", "spoke.NW", "head.N.cw", "head.N.ccw", "rim.N-NE", "rim.NW-N", "in.N-E",
                  "in.W-N"));
}

TEST(Floor, Has17StrokesAtEachTurn) {
  for (int turn = 0; turn < turn_count; ++turn) {
    EXPECT_EQ(strokes_at(turn).count(), 17);
    EXPECT_EQ(body_at(turn), turned(body_at(0), turn));
  }
  EXPECT_EQ(body_at(0), strokes("spoke.N head.N.cw head.N.ccw spoke.SE spoke.SW"));
}

TEST(Floor, CurvesBowTheWayTheirNamesSay) {
  EXPECT_LT(length(point_along(stroke("head.N.cw"), 0.5F) - Vec2{0.5F, 0.5F}), 1e-4);
  EXPECT_NEAR(length(point_along(stroke("rim.N-NE"), 0.5F)), 1, 1e-4);
  EXPECT_NEAR(length(point_along(stroke("in.N-E"), 0.5F)), std::sqrt(2.0) - 1, 1e-4);
}

TEST(Floor, WedgesAreEqual) {
  for_each_fan([](const Fan& fan) {
    std::vector<int> tenths(fan.size());
    for (int tenth = 0; tenth < 3600; ++tenth) ++tenths[fan.wedge_at(static_cast<float>(tenth) / 10)];
    for (int i = 0; i < fan.size(); ++i) {
      EXPECT_NEAR(tenths[i], 3600.0 / fan.size(), 1);
      EXPECT_EQ(fan.wedge_at(fan.wedge_centre(i)), i);
    }
  });
}

TEST(Floor, WedgesLieAsNearAsTheyCanToTheRealDirections) {
  for_each_fan([](const Fan& fan) {
    float error = 0;
    for (int i = 0; i < fan.size(); ++i)
      error += std::remainder(fan.bearing(i) - fan.wedge_centre(i), 360.0F);
    EXPECT_NEAR(error, 0, 0.1);
  });
}

TEST(Floor, ASelectionHoldsForTenDegreesPastItsWedge) {
  const Fan fan(Socket::centre, 0);
  const float edge = fan.wedge_centre(1) + fan.wedge_width() / 2;
  EXPECT_EQ(fan.aim(1, edge + 9), 1);
  EXPECT_EQ(fan.aim(1, edge + 11), 2);
}

TEST(Floor, AStrokeOrderRidesEachStrokeOnceAndLiftsThePenLeast) {
  for (const WordId id : shipped().words.lexicon.ids()) {
    const Strokes glyph = shipped().words.floor.of(id);
    Strokes ridden;
    for (const Ride ride : order_strokes(glyph, Socket::centre)) ridden.flip(ride.stroke);
    EXPECT_EQ(ridden, glyph);
  }
  Socket at = Socket::centre;
  for (const Ride ride : order_strokes(strokes("spoke.SE rim.SE-S rim.S-SW spoke.SW spoke.N"), at)) {
    EXPECT_EQ(ride.from, at);
    at = ride.to();
  }
}

}  // namespace
}  // namespace rephrased
