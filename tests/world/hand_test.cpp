#include "world/sol/hand.hpp"

#include "support/test_game.hpp"

namespace rephrased {
namespace {

WordId word_offered(const TestGame& s, Cell side) {
  const auto offer = offer_at(s.game.rules(), s.world(), s.world().sol.at, {side.x * metre, side.y * metre});
  return offer ? offer->word : WordId::none;
}

TEST(Hand, WhatSolFacesCountsAsNearest) {
  const TestGame s("111",
                   "start = [1, 0]\nrune = [{word = 'OPEN', at = [0, 0]}, {word = 'DOOR', at = [2, 0]}]");
  EXPECT_EQ(word_offered(s, {-1, 0}), word("OPEN"));
  EXPECT_EQ(word_offered(s, {1, 0}), word("DOOR"));
}

TEST(Hand, ReachesOneCellAndOneMetreAndNeverThroughASolid) {
  const std::string rune = "rune = [{word = 'OPEN', at = [1, 0]}]\n";
  EXPECT_EQ(word_offered(TestGame("12", rune), {1, 0}), word("OPEN"));
  EXPECT_EQ(word_offered(TestGame("13", rune), {1, 0}), WordId::none);
  EXPECT_EQ(word_offered(TestGame("11 11", rune + "start = [0, 1]"), {1, 0}), WordId::none);
  EXPECT_EQ(word_offered(TestGame("11", rune + "thing = [{noun = 'ROCK', at = [1, 0]}]"), {1, 0}),
            WordId::none);
}

TEST(Hand, AnUnlockItemBeatsARuneThatItOverlaps) {
  TestGame s("111",
             "drawing = false\nrune = [{word = 'OPEN', at = [0, 0]}]\nunlock = [{feature = 'drawing', at = "
             "[1, 0]}]");
  EXPECT_TRUE(s.play("tap F").world().drawing_unlocked);
  EXPECT_FALSE(s.world().waiting);
  EXPECT_TRUE(s.play("tap F").world().waiting);
}

TEST(Hand, DoesNothingDuringAWave) {
  TestGame s(meadow, "rune = [{word = 'OPEN', at = [1, 0]}]");
  s.play("draw DOOR; tap F; tap Q; down F; up F; down F; wait 2");
  EXPECT_EQ(s.all<event::WaveBegan>().size(), 1);
  EXPECT_FALSE(s.world().waiting);
}

TEST(Hand, NearbyAndLeftNoticesDoNotFlickerAtTheBoundary) {
  const auto held = rules_for(shipped(), level_of("11111", "rune = [{word = 'OPEN', at = [3, 0]}]")->level);
  const Rules& rules = *held;
  World world = begin(rules);
  int notices = 0;
  for (int tick = 0; tick < ticks_per_second; ++tick) {
    world.sol.at.x = 1999 + tick % 2;
    for (const Event& event : step(rules, world, {}))
      notices += static_cast<int>(std::holds_alternative<event::CameNear>(event) ||
                                  std::holds_alternative<event::Left>(event));
  }
  EXPECT_GE(notices, 2);
  EXPECT_LE(notices, 5);
}

TEST(Hand, UsingAFilledSlotWhileCarryingExchangesTheTwo) {
  TestGame s(meadow,
             "stone = [{word = 'DOOR', at = [1, 0]}]\naltar = [{at = [3, 2], slots = [['ROCK', 'FLOAT']]}]");
  EXPECT_THAT(s.play("take 1 0; put 3 2").laws(), ElementsAre("DOOR FLOAT"));
  EXPECT_EQ(s.world().stones.at(s.world().sol.stone).word, word("ROCK"));
}

TEST(Hand, ADroppedStoneFliesHomeAndCanBeTakenAgain) {
  TestGame s(meadow, "stone = [{word = 'DOOR', at = [1, 0]}]");
  EXPECT_EQ(s.play("take 1 0; walk 5 3; tap F").world().sol.stone, no_stone);
  EXPECT_NE(s.play("take 1 0").world().sol.stone, no_stone);
}

}  // namespace
}  // namespace rephrased
