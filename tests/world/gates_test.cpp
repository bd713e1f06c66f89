// Gates, and all that they can wait for.

#include "support/test_game.hpp"

namespace rephrased {
namespace {

TEST(Gate, APlateNeedsWeight) {
  TestGame s("11111 11...",
             "goal = [4, 0]\nvoice = ['SOL', 'ENLARGE', 'SEEK', 'SHRINK']\nthing = [{noun = 'ROCK', at = [1, "
             "1], facing = 'north'}]\nplate = [{at = [1, "
             "0]}]\ngate = [{at = [3, 0], links = [[1, 0]]}]");
  EXPECT_FALSE(s.play("walk 1 0").world().open_gates[0]);
  EXPECT_TRUE(s.play("say SOL ENLARGE").world().open_gates[0]);
  EXPECT_NE(s.refusal("walk 4 0"), "");
  s.play("reset; say ROCK SEEK");
  EXPECT_TRUE(s.play("walk 4 0").world().won);
  EXPECT_FALSE(s.play("say ROCK SHRINK").world().open_gates[0]);
}

TEST(Gate, AListenerHearsItsNounThoughNoThingHasIt) {
  TestGame s(
      meadow,
      "listener = [{at = [2, 2], noun = 'STAR', verb = 'SHINE'}]\ngate = [{at = [4, 0], links = [[2, 2]]}]");
  EXPECT_FALSE(s.play("say STAR OPEN").world().open_gates[0]);
  EXPECT_TRUE(s.play("say STAR SHINE").world().open_gates[0]);
  EXPECT_FALSE(s.play("say ROCK SHINE").world().open_gates[0]);
}

TEST(Device, TheClockWakesInOrderAndTheObservatoryGivesItsWord) {
  TestGame s(
      meadow,
      "voice = ['ROTATE']\n"
      "thing = [{id = 'clock', noun = 'CLOCK', at = [3, 0], device = 'clock'}, {id = 'dome', noun = "
      "'METAL', at = [5, 0], device = 'observatory', linked = 'clock'}]\n"
      "rune = [{word = 'CLOCK', at = [3, 2], device = 'clock'}, {word = 'PASSING', at = [5, 2], device "
      "= 'dome'}]");
  EXPECT_THAT(s.play("wait 6").world().runes, ElementsAre(word("CLOCK"), WordId::none));
  EXPECT_THAT(s.play("say CLOCK ROTATE; wait 6").world().runes, ElementsAre(word("CLOCK"), word("PASSING")));
  EXPECT_THAT(s.play("say CLOCK PASSING; wait 4").world().runes, ElementsAre(word("TIME"), word("PASSING")));
}

TEST(Device, AVerbThatComesTooSoonShrugs) {
  TestGame s(meadow, "thing = [{noun = 'CLOCK', at = [3, 0], device = 'clock'}]");
  EXPECT_THAT(s.play("say CLOCK PASSING").shrugs(), ElementsAre(Shrug::not_ready));
}

}  // namespace
}  // namespace rephrased
