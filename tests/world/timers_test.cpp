// What the world counts out by itself: devices, and the way back from water.
#include "support/test_game.hpp"

namespace rephrased {
namespace {

TEST(Device, TheVortexTakesFiveSecondsAndTheClockThreeAndOnlyGoingBackUndoesThem) {
  TestGame s(meadow,
             "thing = [{id = 'clock', noun = 'CLOCK', at = [3, 0], device = 'clock'},"
             "{id = 'dome', noun = 'METAL', at = [5, 0], device = 'observatory', linked = 'clock'}]\n"
             "rune = [{word = 'CLOCK', at = [3, 2], device = 'clock'},"
             "{word = 'PASSING', at = [5, 2], device = 'dome'}]");
  std::vector<int> ticks;  // Ticking, filling, full, running and refined.
  s.after_tick = [&] {
    for (const Event& event : s.game.events()) {
      if (std::holds_alternative<event::DeviceTurned>(event))
        ticks.push_back(static_cast<int>(s.world().tick));
    }
  };
  EXPECT_EQ(s.play("say CLOCK ROTATE; wait 6; say DOOR OPEN").world().devices.at(0).state, 1);
  s.play("say CLOCK PASSING; wait 4");
  ASSERT_EQ(ticks.size(), 5);
  EXPECT_NEAR(ticks[2] - ticks[1], to_ticks(5), 25);
  EXPECT_NEAR(ticks[4] - ticks[3], to_ticks(3), 25);
  EXPECT_EQ(s.play("rewind").world().devices.at(0).state, 1);
  EXPECT_EQ(s.play("reset").world().devices.at(0).state, 0);
}

TEST(WaterReturn, ItsLagAndCarryAndLiftAreTunedAndTheHistoryRestartsWhereHeLands) {
  Content content = shipped();
  content.tuning.safety = {.history = 5, .carry_ticks = 12, .lift = 500};
  TestGame s(level_of("11111111~~~1", "", content), Device::pad, content);
  s.play("option guarded_edges 0");
  s.input.tilt(Action::walk, stick_for({metre, 0}, default_heading));
  s.input.wait_until([&s] { return s.world().sol.carry.has_value(); }, "he was never carried");
  const Point to = s.world().sol.carry.value().to;
  EXPECT_NEAR(to.x, 6200, 600);
  EXPECT_EQ(to.z, 1500);
  EXPECT_THAT(s.world().sol.dry_spots, ElementsAre(Point{to.x, to.y, metre}));
  s.input.wait(11);
  EXPECT_TRUE(s.world().sol.carry);
  s.input.wait();
  EXPECT_FALSE(s.world().sol.carry);
}

TEST(WaterReturn, StoppedWaterBearsHimAndNeitherItNorAFloatingRockIsADrySpot) {
  TestGame river("11~~~11");
  EXPECT_EQ(river.play("say WATER STOP; walk 3 0; wait 2").sol().cell, (Cell{3, 0}));
  EXPECT_LT(river.world().sol.dry_spots.at(0).cell().x, 2);

  TestGame lift("1211", "thing = [{noun = 'ROCK', at = [2, 0]}]");
  EXPECT_EQ(lift.play("walk 2 0; say FLOAT ROCK; wait 2").sol().height, 4);
  EXPECT_LE(lift.world().sol.dry_spots.at(0).z, 2 * metre);
}

}  // namespace
}  // namespace rephrased
