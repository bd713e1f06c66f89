// Things that count as words.
#include "bot/plan_player.hpp"
#include "game/saving/snapshot.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

constexpr std::string_view lane = "111113 111111 111111 111111";

// A rock with that rune slides east along the top row, until the wall stops it on the reading slot.
std::string reader(std::string_view rune, std::string_view below, std::string_view more = "") {
  return fmt::format(
      "start = [0, 3]\nthing = [{{id = 'word', noun = 'ROCK', at = [0, 0], facing = 'east', rune = '{}'}}, "
      "{{id = 'metal', noun = 'METAL', at = [1, 2]}}]\naltar = [{{at = [4, 0], slots = [['reading'], "
      "['{}']]}}]\n{}",
      rune, below, more);
}

TEST(ReadingSlot, AThingWritesALawWhileItRestsThereWithItsRuneBare) {
  TestGame s(lane, reader("FLOAT", "carved METAL"));
  EXPECT_THAT(s.play("say SEEK ROCK").laws(), ElementsAre("METAL FLOAT"));
  EXPECT_EQ(s.thing("metal").height, 3);
  EXPECT_THAT(s.play("say DIRTY ROCK").laws(), IsEmpty());
  EXPECT_EQ(s.thing("metal").height, 1);
  EXPECT_THAT(s.play("say CLEAN ROCK").laws(), ElementsAre("METAL FLOAT"));
  EXPECT_THAT(s.play("say FLOAT ROCK").laws(), IsEmpty());
  EXPECT_EQ(s.game.view().moves(), 4);
  EXPECT_THAT(s.play("rewind").laws(), ElementsAre("METAL FLOAT"));
}

TEST(ReadingSlot, AThingThatSlidesAcrossIsReadInPassing) {
  TestGame s(
      meadow,
      "start = [0, 3]\nthing = [{id = 'word', noun = 'ROCK', at = [0, 0], facing = 'east', rune = 'STOP'}]\n"
      "altar = [{at = [3, 0], slots = [['reading'], ['carved ROCK']]}]");
  EXPECT_EQ(s.play("say SEEK ROCK").thing("word").cell, (Cell{3, 0}));
}

TEST(ReadingSlot, ItTakesNoStoneAndHasNoWordOfItsOwn) {
  TestGame s(lane, reader("FLOAT", "carved METAL", "stone = [{word = 'STOP', at = [0, 2]}]"));
  EXPECT_THAT(s.refusal("take 0 2; put 4 0"), HasSubstr("no slot that takes his stone"));
  Faults faults;
  read_level(level_text("11", "altar = [{at = [0, 0], slots = [['reading ROCK']]}]"), "a.toml", shipped(),
             faults);
  EXPECT_THAT(first_error(faults), HasSubstr("a reading slot has no word of its own"));
}

TEST(ReadingSlot, ALawThatUndoesItselfGoesRoundWhileSolWalks) {
  for (const char* verb : {"FLOAT", "DIRTY", "PASSING"}) {
    SCOPED_TRACE(verb);
    TestGame s(lane, reader(verb, "carved ROCK", "voice = ['SEEK']"));
    EXPECT_LT(s.play("say SEEK ROCK").world().tick, to_ticks(20));
    s.events.clear();
    s.play("walk 3 3; wait 12");
    EXPECT_GE(s.all<event::AltarRewritten>().size(), 2);
    EXPECT_THAT(s.all<event::WaveBegan>(), IsEmpty());
    EXPECT_EQ(s.game.view().moves(), 1);

    Puzzle resumed(rules_for(shipped(), s.game.level()->level));
    ASSERT_TRUE(resume_puzzle(resumed, stored_puzzle(s.game), *s.game.level()));
    EXPECT_EQ(hash_of(resumed.world()), hash_of(s.world()));
  }
}

TEST(ReadingSlot, ALevelMayBeginWithSuchALawAndIsStillSearchedWhole) {
  const TestGame s("1111..9",
                   "voice = ['SEEK']\nthing = [{noun = 'ROCK', at = [2, 0], rune = 'FLOAT'}]\n"
                   "altar = [{at = [1, 0], slots = [['carved ROCK', 'reading']]}]");
  EXPECT_EQ(find_win(s.game, {}, false).verdict, Verdict::impossible);
}

TEST(ReadingSlot, APlanNamesALawThatUndoesItself) {
  TestGame s("111113 111111",
             "start = [0, 1]\ngoal = [5, 0]\nvoice = []\nstone = [{word = 'ROCK', at = [1, 1]}]\n"
             "thing = [{noun = 'ROCK', at = [3, 0], rune = 'FLOAT'}]\naltar = [{at = [2, 0], slots = [['', "
             "'reading']]}]");
  const Plan plan = Solver(s.game.rules(), {.without_drawing = true}).plan(s.world());
  ASSERT_EQ(plan.moves, 1);
  EXPECT_EQ(spell_move(s.game.rules().lexicon, plan.deeds.back()), "ROCK FLOAT");
}

TEST(ReadingSlot, TheSolverSetsAStoneThatSaysNothingUntilTheThingComes) {
  // The law stands only as the rock passes, and turns the metal toward the ledge.
  const TestGame s("1111111 1111111 1111111 1111113",
                   "start = [0, 3]\nvoice = ['SEEK']\nstone = [{word = 'METAL', at = [0, 2]}]\n"
                   "thing = [{noun = 'ROCK', at = [0, 0], facing = 'east', rune = 'ROTATE', height = 1}, "
                   "{noun = 'METAL', at = [2, 3], facing = 'north'}]\n"
                   "altar = [{at = [3, 0], slots = [['reading'], ['']]}]");
  const Solution solution = find_win(s.game, {.without = {word("ROTATE")}}, false);
  EXPECT_THAT(solution.moves, ElementsAre("ROCK SEEK", "METAL SEEK"));
  EXPECT_THAT(solution.script, testing::StartsWith("take 0 2\nput 3 1\n"));
}

}  // namespace
}  // namespace rephrased
