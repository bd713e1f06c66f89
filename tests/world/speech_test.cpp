#include "support/test_game.hpp"

namespace rephrased {
namespace {

constexpr std::string_view three_runes = R"(drawing = false
rune = [{word = 'OPEN', at = [1, 1]}, {word = 'DOOR', at = [3, 1]}, {word = 'FLOAT', at = [5, 1]}]
thing = [{id = 'near', noun = 'DOOR', at = [3, 3]}, {id = 'far', noun = 'DOOR', at = [6, 3]}])";

TEST(Command, ReachesEveryThingOfItsNounNearestFirst) {
  TestGame s(meadow, three_runes);
  s.play("use 3 1; use 1 1");
  EXPECT_TRUE(s.thing("near").is(Status::open) && s.thing("far").is(Status::open));
  EXPECT_EQ(s.all<event::Affected>().at(0).thing, s.id("near"));
}

TEST(Command, TheSameWordCancelsAndOneOfTheSameClassIsRejected) {
  TestGame s(meadow, three_runes);
  EXPECT_FALSE(s.play("use 1 1; use 1 1").world().waiting);
  EXPECT_EQ(s.play("use 1 1; use 5 1").world().waiting.value().word, word("OPEN"));
  EXPECT_EQ(s.all<event::Ungrammatical>().size(), 1);
}

TEST(Command, ADrawnVerbIsHeardOnlyWhereItsBellHangsUntilTheLevelIsWon) {
  TestGame s(meadow, "voice = ['FLOAT']");
  EXPECT_FALSE(s.play("draw OPEN; tap Q; tap F").world().waiting);
  EXPECT_EQ(s.all<event::WordUnheard>().size(), 2);  // As it is drawn, and as it is said.
  EXPECT_TRUE(s.play("walk 6 4; tap Q; tap F").world().waiting);
}

TEST(Command, AMarkStaysAndAHoldEndsWithTheNextCommand) {
  TestGame s(meadow, "thing = [{id = 'rock', noun = 'ROCK', at = [3, 3]}]");
  EXPECT_EQ(s.play("say FREEZE ROCK; say FLOAT ROCK").thing("rock").height, 3);
  EXPECT_EQ(s.play("say OPEN DOOR").thing("rock").height, 1);
  EXPECT_TRUE(s.thing("rock").is(Status::frozen));
  EXPECT_TRUE(s.all<event::WaveBegan>().back().names_nothing);
}

TEST(Command, ABrokenDoorShrugsUntilItIsRepaired) {
  TestGame s(meadow, "thing = [{id = 'door', noun = 'DOOR', at = [3, 3], statuses = ['broken']}]");
  EXPECT_THAT(s.play("say OPEN DOOR").shrugs(), ElementsAre(Shrug::broken));
  EXPECT_TRUE(s.play("say REPAIR DOOR; say OPEN DOOR").thing("door").is(Status::open));
}

TEST(Law, HoldsWhileItStandsAndWhatItDidIsUndoneWhenItBreaks) {
  TestGame s(meadow,
             "thing = [{id = 'door', noun = 'DOOR', at = [5, 3]}]\naltar = [{at = [1, 1], slots = [['OPEN', "
             "'DOOR']]}]");
  EXPECT_TRUE(s.thing("door").is(Status::open));
  EXPECT_FALSE(s.play("take 1 1").thing("door").is(Status::open));
  EXPECT_TRUE(s.play("put 1 1").thing("door").is(Status::open));
}

TEST(Law, NeverLiftsAMarkThatWasSpoken) {
  TestGame s(meadow,
             "thing = [{id = 'door', noun = 'DOOR', at = [5, 3]}]\naltar = [{at = [1, 1], slots = [['OPEN', "
             "'DOOR']]}]");
  EXPECT_TRUE(s.play("say OPEN DOOR; take 1 1").thing("door").is(Status::open));
}

TEST(Law, TheEarlierAltarResumesWhenTheWinnerBreaks) {
  TestGame s(meadow, R"(thing = [{id = 'rock', noun = 'ROCK', at = [5, 3]}]
    altar = [{at = [1, 1], slots = [['ROCK', 'FLOAT']]}, {at = [1, 3], slots = [['ROCK', 'FREEZE']]}])");
  EXPECT_THAT(s.laws(), ElementsAre("ROCK FREEZE"));
  EXPECT_EQ(s.play("take 2 3").thing("rock").height, 3);
  EXPECT_FALSE(s.thing("rock").is(Status::frozen));
}

TEST(Float, LiftsAStackAndSolOnTopOfIt) {
  TestGame s("1211", "thing = [{noun = 'ROCK', at = [2, 0]}, {id = 'top', noun = 'ROCK', at = [2, 0]}]");
  EXPECT_EQ(s.play("walk 2 0; say FLOAT ROCK").sol(), (Footing{{2, 0}, 5}));
  EXPECT_EQ(s.thing("top").height, 4);
}

TEST(Float, SolPassesUnderWhatFloatsAndIsLiftedWhenItFallsOnHim) {
  TestGame s("111", "thing = [{noun = 'ROCK', at = [1, 0]}]");
  EXPECT_EQ(s.play("say FLOAT ROCK; walk 1 0").sol().height, 1);
  EXPECT_EQ(s.play("say OPEN DOOR").sol(), (Footing{{1, 0}, 2}));
}

TEST(Rewind, TakesBackOneMoveAndCanTakeBackAReset) {
  TestGame s(meadow, "thing = [{id = 'rock', noun = 'ROCK', at = [3, 3]}]");
  s.play("say FREEZE ROCK; say FLOAT ROCK; rewind");
  EXPECT_EQ(s.thing("rock").height, 1);
  EXPECT_FALSE(s.play("reset").thing("rock").is(Status::frozen));
  EXPECT_TRUE(s.play("rewind").thing("rock").is(Status::frozen));
}

}  // namespace
}  // namespace rephrased
