// What a verdict of `impossible` covers, and how a search is bounded.
#include "base/text.hpp"
#include "bot/plan_player.hpp"
#include "support/mod.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

Plan plan_of(const TestGame& s) {
  return Solver(s.game.rules(), {}).plan(s.world());
}

// Sol does as `steer` says at each tick.
bool is_won_by(const TestGame& s, int ticks, const std::function<Intent(int)>& steer) {
  World world = s.world();
  for (int tick = 0; tick < ticks; ++tick) step(s.game.rules(), world, steer(tick));
  return world.won;
}

TEST(Proof, AStoneBeyondAOneWayLeapCannotBeBroughtBack) {
  TestGame s("22222.1. .2...... .2......",
             "goal = [1, 2]\nvoice = []\nstone = [{word = 'ROCK', at = [6, 0]}]\n"
             "altar = [{at = [0, 0], slots = [['lock ROCK']]}]\ngate = [{at = [1, 1], links = [[0, 0]]}]");
  EXPECT_EQ(plan_of(s).verdict, Verdict::impossible);
  EXPECT_THAT(s.refusal("take 6 0; plunge; put 0 0"), HasSubstr("can reach no slot"));
}

TEST(Proof, ItAllowsForJumpingOverWhatPassesUnder) {
  // The bird shuttles over the goal. He may jump off its back, and let it fly on without him.
  const TestGame s(
      "99999 4...9 99999",
      "start = [0, 1]\ngoal = [3, 1]\nvoice = []\nthing = [{noun = 'BRIDGE', at = [3, 1], height = 0}, "
      "{noun = 'BIRD', at = [1, 1], height = 3, size = 'large', facing = 'east'}]");
  Graph graph(s.game.rules(), {});
  graph.state_of(s.world());
  bool wins_by_jumping = false;
  for (Id state = winning_state + 1; state < graph.size(); ++state) {
    for (const Edge& edge : graph.edges_of(state))
      wins_by_jumping =
          wins_by_jumping || (edge.kind == Edge::Kind::jump && edge.to == winning_state && edge.is_chancy);
  }
  EXPECT_TRUE(wins_by_jumping);
}

TEST(Proof, AFloorThatComesUnderHimBeyondAStrideDoesNotBearHim) {
  // From so high he flies three cells, where a bird passes along the next row's end.
  const TestGame s("...... 9..... ......",
                   "start = [0, 1]\ngoal = [3, 2]\nvoice = []\n"
                   "thing = [{noun = 'BIRD', at = [3, 2], height = 2, size = 'large', facing = 'north'}]");
  EXPECT_EQ(plan_of(s).verdict, Verdict::impossible);
  for (int wait = 0; wait < 8 * ticks_per_beat; wait += 3) {
    for (const int flight : {52, 58, 64}) {
      EXPECT_FALSE(is_won_by(s, 500, [=](int tick) {
        const int since = tick - wait;
        return Intent{.move = {since >= 0 && since < flight ? metre : 0, 0}, .jump = since == 9};
      })) << wait;
    }
  }
}

TEST(Proof, HurryingASentenceDoesNotChangeWhereHeFalls) {
  const TestGame s("5.....1 1111111",
                   "goal = [6, 0]\nthing = [{noun = 'BRIDGE', at = [1, 0], height = 4}, {noun = 'BRIDGE', at "
                   "= [3, 0], height = 0}]\n"
                   "altar = [{at = [0, 1], slots = [['BRIDGE', 'SEEK']]}]");
  const auto beats_in_the_air = [&s](bool hurries) {
    World world = s.world();
    world.sol.at.z += 5 * metre;
    world.sol.grounded = false;
    start_watching(world);
    int beats = 0;
    for (; !world.sol.grounded; beats += world.until_beat == ticks_per_beat ? 1 : 0) {
      world.watching = true;
      step(s.game.rules(), world, {.hurry = hurries});
    }
    return beats;
  };
  EXPECT_EQ(beats_in_the_air(true), beats_in_the_air(false));
}

TEST(Proof, ItAllowsForAScriptThatWaitsForSolToComeBy) {
  const Mod mod(R"(function applied(thing) end
function beat(thing)
  for _, other in ipairs(thing:neighbours()) do
    if other:has("player") then thing:mark("open") end
  end
end)");
  TestGame s = mod.game_with(
      "drawing = false\nthing = [{noun = 'DOOR', at = [4, 0]}]\naltar = [{at = [0, 0], slots = [['carved "
      "DOOR', 'carved QUAKE']]}]",
      "111111");
  EXPECT_EQ(plan_of(s).verdict, Verdict::solved);
  EXPECT_TRUE(s.play("walk 3 0; wait 1; walk 5 0").world().won);
}

TEST(Moves, TheGameCountsThemAsTheSolverDoes) {
  // The second altar repeats a law that stands, which is no move.
  TestGame s(
      "1111111 1111999",
      "goal = [6, 0]\ndrawing = false\nthing = [{noun = 'DOOR', at = [5, 0]}]\n"
      "altar = [{at = [0, 0], slots = [['carved ROCK', 'carved WET']]}, {at = [0, 1], slots = "
      "[['carved ROCK', '']]}]\n"
      "stone = [{word = 'WET', at = [3, 1]}]\nrune = [{word = 'DOOR', at = [3, 0]}, {word = 'OPEN', at "
      "= [2, 0]}]");
  EXPECT_EQ(s.play("take 3 1; put 1 1").game.view().moves(), 0);
  EXPECT_TRUE(s.game.view().can_rewind());
  EXPECT_EQ(s.play("say DOOR OPEN").game.view().moves(), plan_of(TestGame(s.game.level())).moves);
}

SharedLevel crowded_field() {
  std::string rows;
  std::string things;
  for (int y = 0; y < 49; ++y) rows += std::string(50, '1') + ' ';
  for (int i = 0; i < 100; ++i)
    things += fmt::format("{{noun = '{}', at = [{}, {}]}},",
                          std::array{"ROCK", "TREE", "METAL", "DOOR"}[i % 4], 2 + i % 10 * 5, 2 + i / 10 * 4);
  return level_of(
      fmt::format("{}{} {} {}9", rows, std::string(50, '.'), std::string(50, '.'), std::string(49, '.')),
      fmt::format("thing = [{}]", things));
}

TEST(Budget, FewStatesMeanLittleWorkHoweverLargeTheLevel) {
  const TestGame s(crowded_field());
  Solver solver(s.game.rules(), {.states = 2000});
  EXPECT_EQ(solver.plan(s.world()).verdict, Verdict::unknown);
  EXPECT_LT(solver.work(), work_per_second * 11 / 10);
}

TEST(Budget, ASearchThatIsPausedAgainAndAgainFindsTheSame) {
  for (const char* id : {"grist", "trapdoor", "here-and-gone"}) {
    const TestGame s(shipped().campaign.find(id));
    Solver whole(s.game.rules(), {});
    const Plan wanted = whole.plan(s.world());
    Solver paused(s.game.rules(), {});
    Plan plan;
    int pauses = -1;
    for (; plan.verdict == Verdict::unknown && pauses < 100'000; ++pauses) {
      paused.pause_after(5000);
      plan = paused.plan(s.world());
    }
    EXPECT_GT(pauses, 10) << id;
    EXPECT_EQ(plan.moves, wanted.moves) << id;
    EXPECT_EQ(paused.states(), whole.states()) << id;
  }
}

TEST(Budget, AGuessThatRunsOutOfItIsNoGuess) {
  const TestGame s(shipped().campaign.find("grist"));
  EXPECT_FALSE(Solver(s.game.rules(), {.states = 3}).guess(s.world(), 4));
}

TEST(BestFirst, PastItsBudgetTheSolverStillFindsAWinAndSaysThatItMayNotBeTheShortest) {
  // Three doors take six moves, and all the verbs and things give far too many ways to spend them.
  const TestGame s(
      "1111111.9.9.9. 11111111111111 1111111.9.9.9. 1111111.......",
      "goal = [13, 1]\nvoice = ['OPEN', 'REPAIR', 'ROTATE', 'FREEZE', 'WET', 'DIRTY', 'MATURE']\n"
      "thing = [{noun = 'DOOR', at = [8, 1], statuses = ['broken']}, {noun = 'ROCK', at = [10, 1], size = "
      "'large', age = 'young'}, "
      "{noun = 'METAL', at = [1, 3]}, {noun = 'CLOCK', at = [3, 3]}, {noun = 'LIGHT', at = [5, 3]}]");
  const Limits few{.states = 20'000};
  EXPECT_EQ(find_win(s.game, few, false).verdict, Verdict::unknown);
  const Solution any = find_win(s.game, few, true);
  ASSERT_EQ(any.verdict, Verdict::solved);
  EXPECT_FALSE(any.is_shortest);
  EXPECT_TRUE(TestGame(s.game.level()).play(any.script).world().won);
}

}  // namespace
}  // namespace rephrased
