// What the solver finds, and what it proves.

#include "bot/plan_player.hpp"
#include "support/mod.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

Solution solve(std::string_view rows, std::string_view keys, Limits limits = {}, int lateness = 0) {
  TestGame s(rows, keys);
  Solver solver(s.game.rules(), std::move(limits));
  Solution solution = play_plans(s.game, solver, lateness);
  if (solution.verdict == Verdict::solved)
    EXPECT_TRUE(s.play(solution.script).world().won) << solution.script;
  return solution;
}

constexpr std::string_view cliff = "11144 11144";

TEST(Solver, ItFindsTheFewestMovesAndKnowsWhereToStand) {
  const Solution solution =
      solve(cliff, "voice = ['FLOAT', 'SEEK', 'ROTATE']\nthing = [{noun = 'ROCK', at = [2, 0]}]");
  EXPECT_THAT(solution.moves, ElementsAre("ROCK FLOAT"));
  EXPECT_THAT(solution.script, HasSubstr("walk 2 0 2"));
}

TEST(Solver, ImpossibleIsOnlyForASearchThatWasFinished) {
  const std::string keys = "voice = ['SEEK', 'ROTATE']\nthing = [{noun = 'ROCK', at = [2, 0]}]";
  EXPECT_EQ(solve(cliff, keys).verdict, Verdict::impossible);
  EXPECT_EQ(solve(cliff, keys, {.states = 5}).verdict, Verdict::unknown);
}

TEST(Solver, AWordCanBeTakenAwayInEachOfItsForms) {
  const std::string door = "goal = [6, 0]\nthing = [{noun = 'DOOR', at = [5, 0]}]\n";
  for (const char* form : {"voice = ['OPEN']", "voice = []\nrune = [{word = 'OPEN', at = [1, 0]}]",
                           "voice = []\nstone = [{word = 'OPEN', at = [0, 0]}]\naltar = [{at = [2, 0], slots "
                           "= [['DOOR', '']]}]"}) {
    EXPECT_THAT(solve("1111111", door + form).moves, ElementsAre("DOOR OPEN"));
    EXPECT_EQ(solve("1111111", door + form, {.without = {word("OPEN")}}).verdict, Verdict::impossible);
  }
  EXPECT_EQ(solve("1111111", door, {.without_drawing = true}).verdict, Verdict::impossible);
}

TEST(Solver, ItWakesARuneBeforeADropThatCannotBeClimbed) {
  const Solution solution = solve("441111",
                                  "drawing = false\nthing = [{noun = 'DOOR', at = [4, 0]}]\nrune = [{word = "
                                  "'OPEN', at = [0, 0]}, {word = 'DOOR', at = [3, 0]}]");
  EXPECT_THAT(solution.moves, ElementsAre("DOOR OPEN"));
}

TEST(Solver, ItCarriesTheRightStoneOverADropAndALockIsNoMove) {
  const std::string keys =
      "drawing = false\ngoal = [6, 0]\nstone = [{word = 'ROCK', at = [0, 0]}, {word = 'DOOR', at = [1, "
      "0]}]\ngate = [{at = [5, 0], links = [[4, 0]]}]\n";
  const Solution solution = solve("4441111", keys + "altar = [{at = [4, 0], slots = [['lock DOOR']]}]");
  EXPECT_EQ(solution.verdict, Verdict::solved);
  EXPECT_THAT(solution.moves, IsEmpty());
  EXPECT_EQ(solve("4441111", keys + "altar = [{at = [3, 0], slots = [['lock ROCK', 'lock DOOR']]}]",
                  {.without = {word("DOOR")}})
                .verdict,
            Verdict::impossible);
}

TEST(Solver, ItBreaksSplitsAndMerges) {
  EXPECT_THAT(solve("111111",
                    "drawing = false\nthing = [{noun = 'ROCK', at = [4, 0]}]\naltar = [{at = [0, 0], slots = "
                    "[['carved ROCK', 'ENLARGE']]}]")
                  .moves,
              ElementsAre("-ROCK ENLARGE"));
  EXPECT_THAT(solve("1111~~~1 1111~~~1",
                    "drawing = false\naltar = [{at = [0, 0], slots = [['', '']]}]\nstone = [{word = "
                    "'FREEZE', at = [2, 1]}]")
                  .moves,
              ElementsAre("split FREEZE", "WATER STOP"));
  EXPECT_THAT(solve("111111 111199",
                    "drawing = false\ngoal = [5, 0]\naltar = [{at = [0, 0], slots = [['combining TIME', '#', "
                    "'lock STAR']]}]\n"
                    "stone = [{word = 'LIGHT', at = [0, 1]}]\ngate = [{at = [4, 0], links = [[2, 0]]}]")
                  .moves,
              ElementsAre("merge STAR"));
}

TEST(Solver, ItFillsAGridAndRedefinesAVerb) {
  EXPECT_THAT(solve("1111111 1111999 1111999",
                    "drawing = false\ngoal = [6, 0]\nthing = [{noun = 'DOOR', at = [4, 0]}, {noun = 'TREE', "
                    "at = [5, 0]}]\n"
                    "altar = [{at = [0, 0], slots = [['', ''], ['', '']]}]\nstone = [{word = 'DOOR', at = "
                    "[3, 1]}, {word = 'TREE', at = [3, 2]}, {word = 'SHRINK', at = [1, 2]}]")
                  .moves,
              ElementsAre(testing::AllOf(HasSubstr("DOOR SHRINK"), HasSubstr("TREE SHRINK"))));
  EXPECT_THAT(
      solve(
          "1111111",
          "voice = ['WET']\nthing = [{noun = 'DOOR', at = [5, 0]}]\nstone = [{word = 'OPEN', at = [3, 0]}]\n"
          "altar = [{at = [0, 0], mirror = true, slots = [['carved WET', 'carved IS', '']]}]")
          .moves,
      ElementsAre("WET IS OPEN", "DOOR WET"));
}

TEST(Solver, ItRidesABirdAndWaitsForADevice) {
  EXPECT_THAT(
      solve("11......1",
            "voice = ['ENLARGE']\nthing = [{noun = 'BIRD', at = [4, 0], height = 0, facing = 'east'}]")
          .moves,
      ElementsAre("BIRD ENLARGE"));
  EXPECT_THAT(solve("111111 111199",
                    "goal = [5, 0]\nvoice = ['ROTATE', 'PASSING']\nthing = [{id = 'c', noun = 'CLOCK', at = "
                    "[2, 1], device = 'clock'}]\n"
                    "gate = [{at = [4, 0], links = ['c']}]")
                  .moves,
              ElementsAre("CLOCK ROTATE", "CLOCK PASSING"));
}

TEST(Solver, ItRidesWhatItSpeaksToHoweverFarThatIs) {
  // It sets off only once Sol has stopped watching, so it seems that he could also board it later.
  const Mod mod(R"(function applied(thing) thing:stay_awake() end
    function beat(thing)
      if thing.memory < 2 then thing:remember(thing.memory + 1) elseif thing.x < 9 then thing:step("east") else return end
      thing:stay_awake()
    end)");
  const TestGame s = mod.game_with("voice = ['QUAKE']\nthing = [{noun = 'BRIDGE', at = [5, 0], height = 0}]",
                                   "11111......1");
  Solver solver(s.game.rules(), {});
  EXPECT_THAT(play_plans(s.game, solver).moves, ElementsAre("BRIDGE QUAKE"));
}

TEST(Solver, ItKnowsThatTheWaterWouldCarrySolBack) {
  TestGame s(
      "111.....",
      "goal = [0, 0]\nstart = [1, 0]\nvoice = ['SEEK']\nthing = [{noun = 'BRIDGE', at = [3, 0], facing "
      "= 'east'}]");
  s.play("walk 3 0; say BRIDGE SEEK");
  Solver solver(s.game.rules(), {});
  const Solution solution = play_plans(s.game, solver);
  EXPECT_EQ(solution.script, "plunge\nwalk 0 0\n");
}

std::string complaints_about(std::string_view rows, std::string_view keys) {
  const Scratch folder;
  return run_with({"check", folder.write("level.toml", level_text(rows, keys))}).errors;
}

TEST(Check, ItProvesALevelAndItsNeeds) {
  const std::string door = "thing = [{noun = 'DOOR', at = [2, 0]}]\nneeds = ['OPEN']\n";
  EXPECT_EQ(complaints_about("1111", door + "voice = ['OPEN']"), "");
  EXPECT_THAT(complaints_about("1111", door + "voice = ['WET']"), HasSubstr("cannot be won"));
  EXPECT_THAT(complaints_about("1111", door + "voice = ['OPEN', 'BURN']"),
              HasSubstr("does not need OPEN: it is won by DOOR BURN"));
}

TEST(Check, ItRefusesAStepThatMustBeTimedTooFinely) {
  // The bird must be stopped just as it is over the plate.
  const std::string bird =
      "goal = [4, 1]\nvoice = ['FREEZE']\nplate = [{at = [2, 0]}]\ngate = [{at = [3, 1], links = [[2, 0]]}]\n"
      "start = [0, 1]\nthing = [{noun = 'BIRD', at = [0, 0], height = 7, size = 'large', facing = 'east'}]";
  EXPECT_THAT(complaints_about("5555555 1111111", bird), HasSubstr("two seconds late"));
  EXPECT_EQ(complaints_about("1111", "voice = ['PASSING']\nthing = [{noun = 'DOOR', at = [2, 0]}]"), "");
}

TEST(SolveCommand, ItsStatusTellsTheVerdictAndAWrongWordIsNamed) {
  EXPECT_EQ(run_with({"solve", "waking"}).status, Exit::done);
  EXPECT_EQ(run_with({"solve", "waking", "--without", "open"}).status, Exit::answer_is_no);
  EXPECT_EQ(run_with({"solve", "what-was-broken", "--max-states", "1"}).status, Exit::out_of_budget);
  const Outcome wrong = run_with({"solve", "waking", "--without", "OPNE"});
  EXPECT_EQ(wrong.status, Exit::wrong_usage);
  EXPECT_THAT(wrong.errors, HasSubstr("did you mean \"OPEN\""));
}

}  // namespace
}  // namespace rephrased
