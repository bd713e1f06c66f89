#include "support/test_game.hpp"

namespace rephrased {
namespace {

// Holds the stick toward the east until Sol is picked up.
void run_east_until_carried(TestGame& s) {
  s.play("option guarded_edges 0; option auto_steps 0");
  s.input.tilt(Action::walk, stick_for({metre, 0}, default_heading));
  s.input.wait_until([&s] { return s.world().sol.carry.has_value(); }, "he was never carried");
  s.input.tilt(Action::walk, {});
}

TEST(WaterReturn, CarriesSolForSixTenthsOfASecondToAMetreAboveWhereHeWasASecondAgo) {
  TestGame s("11111111~~~1");
  run_east_until_carried(s);
  int ticks = 0;
  for (Point last = s.world().sol.at; s.world().sol.carry; last = s.world().sol.at, ++ticks) {
    s.input.wait();
    EXPECT_LT(std::abs(s.world().sol.at.x - last.x), 300);
  }
  EXPECT_EQ(ticks, 36);
  EXPECT_EQ(s.world().sol.at.z, 2 * metre);
  EXPECT_NEAR(s.world().sol.at.x, 4200, 400);
  EXPECT_EQ(s.play("wait 1").sol().height, 1);
}

TEST(WaterReturn, ControlIsOffWhileHeIsCarried) {
  TestGame s("111~~~1");
  run_east_until_carried(s);
  const Point to = s.world().sol.carry.value().to;
  s.play("down W; down Space; down E");
  s.input.wait_until([&s] { return !s.world().sol.carry; }, "he was never set down");
  EXPECT_EQ(s.world().sol.at, to);
  EXPECT_EQ(s.game.view().mode(), "walk");
}

TEST(WaterReturn, GroundMarkedAsWaterIsSolidAndReturnsHimToo) {
  TestGame s("1111111", "shallows = [{at = [3, 0], size = [3, 1]}]");
  run_east_until_carried(s);
  EXPECT_EQ(s.all<event::Rescued>().at(0).from, event::Rescued::From::water);
  EXPECT_LT(s.play("wait 2").sol().cell.x, 3);
}

TEST(WaterReturn, AThingsTopCanBeMarkedToo) {
  EXPECT_EQ(TestGame("21112", "thing = [{noun = 'ROCK', at = [2, 0]}]").refusal("walk 2 0"), "");
  EXPECT_THAT(
      TestGame("21112", "thing = [{noun = 'ROCK', at = [2, 0], shallows = true}]").refusal("walk 2 0"),
      HasSubstr("no safe way"));
}

TEST(WaterReturn, IceBearsHimButIsNeverWhereHeReturnsTo) {
  TestGame s("11~~~~~~~1 11~~~~~~~1", "altar = [{at = [7, 1], slots = [['WATER', 'FREEZE']]}]");
  s.play("walk 7 0; wait 3");
  EXPECT_THAT(s.all<event::Rescued>(), IsEmpty());
  EXPECT_LT(s.play("take 7 1; wait 2").sol().cell.x, 2);
}

TEST(WaterReturn, DirtyIceStillBearsHim) {
  TestGame s("1001", "thing = [{noun = 'WATER', at = [1, 0], statuses = ['frozen', 'dirty']}]");
  EXPECT_EQ(s.play("walk 1 0; wait 1").sol(), (Footing{{1, 0}, 1}));
}

TEST(WaterReturn, WithNoHistoryNothingHappens) {
  TestGame s("~~~1");
  EXPECT_THAT(s.play("wait 2").all<event::Rescued>(), IsEmpty());
  EXPECT_EQ(s.sol(), (Footing{{0, 0}, 1}));
}

TEST(WaterReturn, HeCannotJumpOffWater) {
  TestGame s("11~~~~1");
  s.play("option guarded_edges 0");
  s.input.tilt(Action::walk, stick_for({metre, 0}, default_heading));
  for (int i = 0; i < 300; ++i) s.input.press(Action::jump);
  EXPECT_FALSE(s.world().won);
  EXPECT_GT(s.all<event::Rescued>().size(), 1);
}

TEST(WaterReturn, AFallOutOfTheLevelReturnsHim) {
  TestGame s("111..1");
  run_east_until_carried(s);
  EXPECT_EQ(s.all<event::Rescued>().at(0).from, event::Rescued::From::fall);
  EXPECT_EQ(s.play("wait 2").sol().height, 1);
}

TEST(WaterReturn, IsNeverAWayBackUpADrop) {
  TestGame s("4411~~1");
  run_east_until_carried(s);
  EXPECT_EQ(s.play("wait 2").sol().height, 1);
}

TEST(WaterReturn, TheHistoryBeginsAgainAfterAReset) {
  TestGame s("11111111");
  s.play("walk 6 0; wait 1; reset");
  for (const Point spot : s.world().sol.dry_spots) EXPECT_EQ(spot.cell(), (Cell{0, 0}));
  EXPECT_FALSE(s.world().sol.dry_spots.empty());
}

TEST(WaterReturn, TakesHimOnlyWhereHeHasStood) {
  TestGame s("111~~~99 111~~~99", "voice = ['SHRINK']\nthing = [{noun = 'ROCK', at = [1, 1]}]");
  s.play("say SHRINK WATER; walk 5 0 0; wait 3; say SHRINK ROCK; wait 2");
  EXPECT_EQ(s.sol(), (Footing{{2, 0}, 1}));
}

TEST(WaterReturn, WithAllThatHeHasStoodOnGoneItTakesHimToTheStart) {
  TestGame s("44.... ......", "goal = [1, 0]\nthing = [{noun = 'BRIDGE', at = [2, 0], height = 0}]");
  EXPECT_EQ(s.play("walk 2 0; say BRIDGE PENETRATE; wait 3").sol(), (Footing{{0, 0}, 4}));
}

TEST(WaterReturn, WithTheStartGoneTooTheAirBearsHimThere) {
  TestGame s("....1", "thing = [{noun = 'BRIDGE', at = [0, 0], height = 0}]");
  EXPECT_EQ(s.play("say BRIDGE PENETRATE; wait 5").sol().cell, (Cell{0, 0}));
  EXPECT_EQ(s.all<event::Rescued>().size(), 1);
}

TEST(WaterReturn, DoesNotUndoAOneWayLeap) {
  TestGame s("22222.1. .2......", "goal = [1, 1]");
  EXPECT_EQ(s.play("walk 6 0; plunge").sol().cell, (Cell{6, 0}));
}

TEST(WaterReturn, DoesNotCrossAGateThatHasShutBehindHim) {
  TestGame s(
      "11111",
      "voice = ['OPEN', 'WET']\nlistener = [{at = [0, 0], noun = 'ROCK'}]\ngate = [{at = [2, 0], links "
      "= [[0, 0]]}]");
  s.play("draw DOOR; say ROCK OPEN; walk 3 0");
  World world = s.world();
  for (const char* name : {"DOOR", "OPEN"}) step(s.game.rules(), world, {.drawn = word(name)});
  while (!world.sol.carry) step(s.game.rules(), world, {.move = {0, metre}});
  EXPECT_FALSE(world.open_gates[0]);
  EXPECT_EQ(world.sol.carry->landing.cell, (Cell{3, 0}));
}

TEST(WaterReturn, BesideANewShoreTheOldOneIsNoWayBack) {
  TestGame s("11....11",
             "goal = [7, 0]\nvoice = ['SEEK']\nthing = [{noun = 'BRIDGE', at = [2, 0], facing = 'east'}]");
  s.play("walk 2 0; say BRIDGE SEEK; plunge");
  EXPECT_EQ(s.sol().cell, (Cell{5, 0}));
}

TEST(WaterReturn, AfloatHeCannotWalkOnTheWater) {
  TestGame s("~~~1");
  s.input.tilt(Action::walk, stick_for({metre, 0}, default_heading));
  EXPECT_EQ(s.play("wait 3").sol().cell, (Cell{0, 0}));
}

}  // namespace
}  // namespace rephrased
