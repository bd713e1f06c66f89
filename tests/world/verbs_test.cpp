// What verbs do, alone and together.

#include "support/test_world.hpp"
#include "world/sol/space.hpp"
#include "world/things/matter.hpp"

namespace rephrased {
namespace {

TEST(Seek, WithAnObjectItTakesTheLongerAxisAndStopsBeside) {
  const TestWorld start(meadow, "thing = [{noun = 'ROCK', at = [1, 1]}, {noun = 'TREE', at = [5, 2]}]");
  TestWorld t = start;
  EXPECT_EQ(t.enact("ROCK SEEK TREE").beats(1)[0].cell, (Cell{2, 1}));
  EXPECT_EQ(steps_between(t.rest()[0].cell, t[1].cell), 1);
  EXPECT_EQ(TestWorld(start).enact("ROCK SEEK TREE; TREE HIDE").rest()[0].cell, (Cell{1, 1}));
  EXPECT_NE(TestWorld(start).enact("ROCK SEEK TREE; TREE HIDE METAL").rest()[0].cell, (Cell{1, 1}));
  EXPECT_EQ(TestWorld(start).enact("ROCK SEEK TREE; ROCK REVERSE").beats(1)[0].cell, (Cell{0, 1}));
}

TEST(Seek, AFastSeekerClearsAGapAndWinsAContestedCell) {
  const TestWorld gap("11111 11.11", "thing = [{noun = 'ROCK', at = [0, 1], facing = 'east'}]");
  EXPECT_TRUE(TestWorld(gap).enact("ROCK SEEK").rest()[0].gone);
  EXPECT_EQ(TestWorld(gap).enact("ROCK SEEK; ROCK ACCELERATE").rest()[0].cell, (Cell{4, 1}));

  const TestWorld race(
      "111 111 111",
      "thing = [{noun = 'ROCK', at = [0, 1], facing = 'east'}, {noun = 'METAL', at = [2, 1], "
      "facing = 'west'}]");
  EXPECT_EQ(TestWorld(race).enact("ROCK SEEK; METAL SEEK; METAL ACCELERATE").rest()[1].cell, (Cell{1, 1}));
  EXPECT_EQ(TestWorld(race).enact("ROCK SEEK; METAL SEEK; METAL SLOW").rest()[0].cell, (Cell{1, 1}));
}

TEST(Stop, ItHoldsAThingInMidAir) {
  TestWorld t(meadow, "thing = [{noun = 'ROCK', at = [1, 1]}]");
  t.say("ROCK FLOAT").rest().enact("ROCK STOP").say("DOOR OPEN").rest();
  EXPECT_EQ(t[0].height, 3);
  EXPECT_EQ(t.enact("").rest()[0].height, 1);
}

TEST(Penetrate, WithAnObjectItPassesThatNounOnly) {
  TestWorld t(meadow,
              "thing = [{noun = 'ROCK', at = [1, 1], facing = 'east'}, {noun = 'DOOR', at = [2, 1]}, {noun = "
              "'TREE', at = [4, 1]}]");
  EXPECT_EQ(t.enact("ROCK SEEK; ROCK PENETRATE DOOR").rest()[0].cell, (Cell{3, 1}));
}

TEST(Passing, AThingIsThereForEightBeatsAndGoneForEight) {
  TestWorld t(meadow, "thing = [{noun = 'DOOR', at = [1, 1]}]");
  t.say("DOOR PASSING");
  std::string seen;
  for (int beat = 0; beat < 32; ++beat) seen += is_present(t.beats(1)[0]) ? '#' : '.';
  EXPECT_THAT(seen, HasSubstr("#........########."));
}

TEST(Passing, AThingThatHadNoRoomToComeBackCountsOnWhenItIsToldAgain) {
  TestWorld t(meadow, "thing = [{noun = 'METAL', at = [1, 1]}, {noun = 'ROCK', at = [1, 1], height = 2}]");
  t.say("METAL PASSING");
  for (int beat = 0; beat < 16 && is_present(t[0]); ++beat) t.beats(1);
  ASSERT_EQ(t.beats(2).say("BIRD PASSING").rest()[0].effects[0].phase, Effect::Phase::leaving);
  const int count = t.say("METAL PASSING")[0].effects[0].count;
  EXPECT_EQ(t.beats(3)[0].effects[0].count, (count + 3) % 16);
}

TEST(Size, OppositesCancelAndABoxedInThingStrains) {
  TestWorld t(
      meadow,
      "thing = [{noun = 'ROCK', at = [1, 1]}, {noun = 'METAL', at = [3, 1]}, {noun = 'STAR', at = [3, "
      "1], height = 2}]");
  EXPECT_EQ(t.enact("ROCK ENLARGE")[0].size, Size::large);
  EXPECT_EQ(t.say("ROCK SHRINK")[0].size, Size::normal);
  EXPECT_EQ(t.say("METAL ENLARGE")[1].size, Size::normal);
  EXPECT_THAT(t.shrugs(), ElementsAre(Shrug::cancelled, Shrug::no_room));
}

TEST(Age, AYoungTreeIsASeedAndWaterSproutsIt) {
  TestWorld t(meadow, "thing = [{noun = 'TREE', at = [1, 1]}]");
  EXPECT_EQ(t.say("TREE REGRESS").rest()[0].noun, word("SEED"));
  EXPECT_EQ(t.say("SEED WET").rest()[0].noun, word("TREE"));
}

TEST(Dangerous, ItBreaksWhatIsOldBesideItAndKeepsSolOff) {
  TestWorld t(meadow,
              "thing = [{noun = 'METAL', at = [2, 1]}, {noun = 'ROCK', at = [3, 1], age = 'old'}, {noun = "
              "'ROCK', at = [1, 1]}]");
  t.say("METAL DANGEROUS").rest();
  EXPECT_TRUE(t[1].is(Status::broken));
  EXPECT_FALSE(t[2].is(Status::broken));
  EXPECT_FALSE(can_stand(t.rules(), t.world, {{2, 1}, 2}));
}

TEST(Fire, ItSpreadsToFourNeighboursThawsIceAndSparesWhatIsWet) {
  const TestWorld start(
      meadow,
      "thing = [{noun = 'DOOR', at = [2, 1]}, {noun = 'TREE', at = [3, 1]}, {noun = 'TREE', at = [4, 2]},"
      "{noun = 'TREE', at = [1, 1], statuses = ['wet']}, {noun = 'ROCK', at = [2, 2], statuses = "
      "['frozen']}]");
  TestWorld t = start;
  t.say("DOOR BURN").rest();
  EXPECT_TRUE(t[0].gone && t[1].gone);
  EXPECT_FALSE(t[2].gone || t[3].gone || t[4].is(Status::frozen));

  TestWorld slowed = start;
  slowed.enact("DOOR SLOW").say("DOOR BURN").rest();
  EXPECT_TRUE(slowed[0].gone);
  EXPECT_FALSE(slowed[1].gone);
}

TEST(Is, ItRenamesAlongAChainAndBreakingItRestores) {
  TestWorld t(meadow, "thing = [{noun = 'TREE', at = [1, 1]}]");
  EXPECT_EQ(t.enact("TREE IS ROCK; ROCK IS METAL; METAL IS TREE").rest()[0].noun, word("METAL"));
  EXPECT_EQ(t.enact("").rest()[0].noun, word("TREE"));
}

TEST(Is, ARedefinedVerbActsAsItsNewMeaning) {
  TestWorld t(meadow, "thing = [{noun = 'ROCK', at = [1, 1]}]");
  EXPECT_EQ(t.enact("OPEN IS FLOAT").say("ROCK OPEN").rest()[0].height, 3);
}

}  // namespace
}  // namespace rephrased
