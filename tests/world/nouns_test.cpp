// What each kind of thing does by itself.

#include "support/test_world.hpp"
#include "world/sol/space.hpp"
#include "world/things/beams.hpp"
#include "world/things/matter.hpp"

namespace rephrased {
namespace {

TEST(Nouns, ACurrentCarriesWhatFloatsAndWhatIsHeavySinks) {
  TestWorld t("11111 1>>>1", "thing = [{noun = 'SEED', at = [1, 1]}, {noun = 'ROCK', at = [2, 1]}]");
  EXPECT_EQ(t.beats(2)[0].cell, (Cell{3, 1}));
  EXPECT_EQ(t[1].cell, (Cell{2, 1}));
  EXPECT_LT(t[1].height, t[0].height);
}

TEST(Nouns, WindMovesOnlyWhatIsSmallAndASolidShelters) {
  TestWorld t(
      meadow,
      "thing = [{noun = 'WIND', at = [1, 1], facing = 'east'}, {noun = 'SEED', at = [2, 1], size = 'small'},"
      "{noun = 'ROCK', at = [4, 1]}, {noun = 'SEED', at = [5, 1], size = 'small'}]");
  t.beats(6);
  EXPECT_EQ(t[1].cell, (Cell{3, 1}));
  EXPECT_EQ(t[2].cell, (Cell{4, 1}));
  EXPECT_EQ(t[3].cell, (Cell{5, 1}));
}

TEST(Nouns, ABirdPatrolsItsRangeAndBearsSolOnceItIsLarge) {
  TestWorld t(meadow, "thing = [{noun = 'BIRD', at = [1, 1], facing = 'east', range = 2}]");
  std::vector<int> columns(5);
  for (int& x : columns) x = t.beats(1)[0].cell.x;
  EXPECT_THAT(columns, ElementsAre(2, 3, 3, 2, 1));
  const auto bears = [&t] { return can_stand(t.rules(), t.world, {t[0].cell, top_of(t[0])}); };
  EXPECT_FALSE(bears());
  t.say("BIRD ENLARGE");
  EXPECT_TRUE(bears());
}

TEST(Nouns, ABridgeAndAStarNeedNoSupport) {
  TestWorld t(
      "1...1",
      "thing = [{noun = 'BRIDGE', at = [1, 0], height = 2}, {noun = 'STAR', at = [2, 0], height = 2}, "
      "{noun = 'ROCK', at = [3, 0], height = 2}]");
  EXPECT_EQ(t.beats(9)[0].height, 2);
  EXPECT_EQ(t[1].height, 2);
  EXPECT_TRUE(t[2].gone);
}

TEST(Nouns, AWheelInACurrentDrivesItsGateUntilTheWaterFreezes) {
  TestWorld t(
      "1111 1>>1 1111",
      "thing = [{id = 'mill', noun = 'WHEEL', at = [1, 2]}]\ngate = [{at = [3, 0], links = ['mill']}]");
  EXPECT_TRUE(t.beats(1).world.open_gates[0]);
  EXPECT_FALSE(t.say("WATER FREEZE").rest().world.open_gates[0]);
}

TEST(Nouns, AClockThatTurnsCountsToSix) {
  TestWorld t(meadow,
              "thing = [{id = 'c', noun = 'CLOCK', at = [1, 2]}]\ngate = [{at = [3, 0], links = ['c']}]");
  EXPECT_FALSE(t.say("CLOCK ROTATE").beats(5).world.open_gates[0]);
  EXPECT_TRUE(t.beats(1).world.open_gates[0]);
}

TEST(Nouns, CleanMetalSendsABeamOnAndRustOrDirtStopsIt) {
  const TestWorld start(meadow,
                        "thing = [{noun = 'LIGHT', at = [1, 1], facing = 'east'}, {noun = 'METAL', at = [4, "
                        "1], facing = 'south'}]\n"
                        "sun_lock = [{at = [4, 3]}]\ngate = [{at = [6, 0], links = [[4, 3]]}]");
  EXPECT_TRUE(start.world.open_gates[0]);
  for (const char* command : {"METAL MATURE", "METAL DIRTY", "METAL ROTATE", "METAL HIDE", "LIGHT WET"})
    EXPECT_FALSE(TestWorld(start).say(command).rest().world.open_gates[0]) << command;
}

TEST(Nouns, AStarShinesStraightDown) {
  const TestWorld t(meadow, "thing = [{noun = 'STAR', at = [2, 2], height = 5}]");
  EXPECT_TRUE(trace_beams(t.rules(), t.world).at(0).passes({{2, 2}, 1}));
}

TEST(Nouns, WhatBecomesMemoryGoesHomeAndSolWalksThroughIt) {
  TestWorld t(meadow, "thing = [{noun = 'ROCK', at = [2, 2], facing = 'east'}]");
  EXPECT_EQ(t.say("ROCK SEEK").rest()[0].cell, (Cell{6, 2}));
  EXPECT_EQ(t.enact("ROCK IS MEMORY").rest()[0].cell, (Cell{2, 2}));
  EXPECT_TRUE(can_stand(t.rules(), t.world, {{2, 2}, 1}));
}

TEST(Nouns, StoppedTimeMakesWaterBearButStopsNoFallAndNoSentence) {
  TestWorld t("1111 1~11",
              "thing = [{noun = 'BIRD', at = [1, 0], facing = 'east'}, {noun = 'ROCK', at = [2, 1]}]");
  t.enact("TIME STOP").say("ROCK FLOAT").beats(5);
  EXPECT_EQ(t[0].cell, (Cell{1, 0}));
  EXPECT_EQ(t[1].height, 3);
  EXPECT_TRUE(can_stand(t.rules(), t.world, lowest_footing(t.rules(), t.world, {1, 1})));
  EXPECT_EQ(t.say("DOOR OPEN").beats(3)[1].height, 1);
}

TEST(Nouns, SolPenetratesThingsButNeverAGate) {
  TestWorld t(
      "1111 1111",
      "thing = [{noun = 'DOOR', at = [1, 0]}]\nplate = [{at = [1, 1]}]\ngate = [{at = [2, 0], links = "
      "[[1, 1]]}]");
  t.say("SOL PENETRATE");
  EXPECT_TRUE(can_stand(t.rules(), t.world, {{1, 0}, 1}));
  EXPECT_FALSE(can_stand(t.rules(), t.world, {{2, 0}, 1}));
  EXPECT_EQ(t.say("SOL FLOAT").rest().world.sol.at.footing(), (Footing{{0, 0}, 3}));
}

}  // namespace
}  // namespace rephrased
