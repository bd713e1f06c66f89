// Grids, the kinds of slot, recipes and the mirror, through Sol's hand.

#include "support/test_game.hpp"
#include "world/sentences/stones.hpp"

namespace rephrased {
namespace {

WordId in_hand(const TestGame& s) {
  return s.world().sol.stone == no_stone ? WordId::none : s.world().stones[s.world().sol.stone].word;
}

TEST(Altar, AGridReadsRowsAndColumnsAndAHoleBreaksALine) {
  TestGame s(meadow,
             "altar = [{at = [1, 1], slots = [['ROCK', '', '#', 'DOOR'], ['#', 'TREE', '#', '#']]}]\nstone = "
             "[{word = 'FLOAT', at = [0, 3]}]");
  EXPECT_THAT(s.play("take 0 3; put 2 1").laws(), ElementsAre("ROCK FLOAT", "TREE FLOAT"));
}

TEST(Altar, ACarvedWordStaysAndALockTakesOnlyItsOwn) {
  TestGame s(meadow,
             "altar = [{at = [1, 1], slots = [['carved ROCK', '#', 'lock STAR']]}]\n"
             "stone = [{word = 'FLOAT', at = [0, 3]}, {word = 'STAR', at = [2, 3]}]\ngate = [{at = [5, 0], "
             "links = [[3, 1]]}]");
  EXPECT_NE(s.refusal("take 1 1"), "");
  EXPECT_NE(s.play("take 0 3").refusal("put 3 1"), "");
  EXPECT_FALSE(s.world().open_gates[0]);
  EXPECT_TRUE(s.play("take 2 3; put 3 1").world().open_gates[0]);
  EXPECT_FALSE(s.play("take 3 1").world().open_gates[0]);
}

TEST(Altar, AStoneSplitsByItsRecipeAndMergesOnlyInACombiningSlot) {
  TestGame s(meadow,
             "altar = [{at = [1, 1], slots = [['carved ROCK', 'combining', '#', '']]}]\nstone = [{word = "
             "'FREEZE', at = [3, 3]}]");
  EXPECT_EQ(in_hand(s.play("split 3 3")), word("STOP"));
  EXPECT_THAT(s.play("put 2 1").laws(), ElementsAre("ROCK STOP"));
  EXPECT_EQ(in_hand(s.play("take 3 3")), word("WATER"));
  EXPECT_THAT(s.play("put 2 1").laws(), ElementsAre("ROCK FREEZE"));
  EXPECT_EQ(in_hand(s), WordId::none);

  EXPECT_THAT(s.play("split 2 1; put 4 1; take 2 1; put 4 1").laws(), IsEmpty());
  EXPECT_EQ(in_hand(s), word("STOP"));
}

TEST(Altar, OnlyAMirrorRedefinesAVerb) {
  const std::string keys =
      "thing = [{id = 'rock', noun = 'ROCK', at = [5, 3]}]\naltar = [{at = [1, 1], slots = [['OPEN', 'IS', "
      "'FLOAT']], mirror = ";
  EXPECT_EQ(TestGame(meadow, keys + "true}]").play("say ROCK OPEN").thing("rock").height, 3);
  EXPECT_EQ(TestGame(meadow, keys + "false}]").play("say ROCK OPEN").thing("rock").height, 1);
}

TEST(Altar, TheOneThatChangedLastSpeaksForANoun) {
  TestGame s(meadow,
             "altar = [{at = [1, 1], slots = [['ROCK', '']]}, {at = [1, 3], slots = [['ROCK', "
             "'SHRINK']]}]\nstone = [{word = 'FLOAT', at = [5, 1]}]");
  EXPECT_THAT(s.play("take 5 1; put 2 1").laws(), ElementsAre("ROCK FLOAT"));
  EXPECT_THAT(s.play("take 2 1").laws(), ElementsAre("ROCK SHRINK"));
}

}  // namespace
}  // namespace rephrased
