// Guarded edges, and the steps that Sol takes by himself.
#include "solver/graph/settle.hpp"
#include "support/chance.hpp"

namespace rephrased {
namespace {

// North is up, so each key is one of the four ways, and two are a diagonal.
struct FacingNorth : TestGame {
  FacingNorth(std::string_view rows, std::string_view keys = "") : TestGame(rows, keys) {
    input.feed(raw::CameraHeading{0});
  }

  FacingNorth& push(float bearing, double seconds) {
    input.tilt(Action::walk, toward(bearing));
    input.wait(to_ticks(seconds));
    return *this;
  }
  bool was_carried() const { return !all<event::Rescued>().empty(); }
};

TEST(GuardedEdges, SolStopsAndLeansAtWaterVoidAndDanger) {
  for (const auto& [rows, keys] :
       {std::pair("11~~1", ""),
        {"11..1", ""},
        {"22113", "thing = [{noun = 'ROCK', at = [2, 0]}, {noun = 'ROCK', at = [3, 0]}]"}}) {
    FacingNorth s(rows, keys);
    s.play("say DANGEROUS ROCK");
    s.push(90, 2);
    EXPECT_EQ(s.sol().cell, (Cell{1, 0})) << rows;
    EXPECT_FALSE(s.was_carried()) << rows;
    EXPECT_TRUE(s.game.view().is_teetering()) << rows;
  }
}

TEST(GuardedEdges, HeSlidesAlongAnEdgeThatHeMeetsAtASlant) {
  FacingNorth s("11~~ 11~~ 11~~ 11~~ 11~~ 11~1");
  EXPECT_EQ(s.push(135, 3).sol().cell.y, 5);
  EXPECT_FALSE(s.was_carried());
}

TEST(GuardedEdges, JumpStillGoesAnywhereAndSoDoesWalkingWithTheSettingOff) {
  FacingNorth jumped("11~~~1");
  jumped.push(90, 1).play("tap Space; wait 1");
  EXPECT_TRUE(jumped.was_carried());
  FacingNorth unguarded("11~~~1");
  unguarded.play("option guarded_edges 0");
  EXPECT_TRUE(unguarded.push(90, 1).was_carried());
}

TEST(AutoSteps, AStepIsClimbedAndAGapIsLeaptAtAnyHeadingWithin45Degrees) {
  for (const char* row : {"11222", "11.11", "11~11"}) {
    std::string rows;
    for (int i = 0; i < 9; ++i) rows += fmt::format("{} ", row);
    for (int bearing = 45; bearing <= 135; bearing += 5) {
      FacingNorth s(rows, "start = [0, 4]");
      EXPECT_GE(s.push(static_cast<float>(bearing), 1.6).sol().cell.x, 3) << row << " at " << bearing;
      EXPECT_FALSE(s.was_carried());
    }
    for (const float bearing : {35.0F, 145.0F})
      EXPECT_EQ(FacingNorth(rows, "start = [1, 4]").push(bearing, 1).sol().cell.x, 1) << row;
    FacingNorth off(rows, "start = [0, 4]");
    off.play("option auto_steps 0");
    EXPECT_EQ(off.push(90, 2).sol().cell.x, 1) << row;
  }
}

TEST(AutoSteps, HeStepsAsideToABridgeOrADoorwayThatHeHasJustMissed) {
  for (const char* rows : {"11~~~1 111111 11~~~1", "119111 111111 119111"}) {
    FacingNorth s(rows);
    EXPECT_EQ(s.push(90, 1).sol().cell, (Cell{1, 0})) << rows;
    EXPECT_GE(s.push(180, 0.1).push(90, 1.5).sol().cell.x, 3) << rows;
  }
}

TEST(AutoSteps, SlidingAlongAnEdgeNeverLeaps) {
  FacingNorth s("11... 11... 11... 11.11 11.11 11... 11...", "goal = [4, 4]");
  EXPECT_EQ(s.push(135, 4).sol().cell, (Cell{1, 6}));
  EXPECT_THAT(s.all<event::Jumped>(), IsEmpty());
}

TEST(AutoSteps, AStrideThatHeCannotRetraceAsksForAMomentMore) {
  for (const char* row : {"33111", "33.22"}) {
    FacingNorth s(row);
    EXPECT_EQ(s.push(90, 0.7).sol(), (Footing{{1, 0}, 3})) << row;
    EXPECT_TRUE(s.game.view().is_teetering());
    EXPECT_EQ(s.play("stick left 0 0; wait 1").sol().height, 3) << "He went though the push had ended.";
    EXPECT_LT(s.push(90, 1.3).sol().height, 3) << row;
  }
}

// By keys or by any tilt of the stick, each held for up to a second.
void hold_random_directions(TestGame& s, Random& random, int ticks) {
  for (int held = 0; ticks > 0 && !has_event<event::Rescued>(s.events); ticks -= held) {
    const bool by_keys = random.chance(0.6F);
    s.input.tilt(Action::walk, by_keys ? toward(45 * static_cast<float>(random.below(8)))
                                       : toward(random.around(180)) * random.between(0.3F, 1));
    s.input.wait(held = 1 + random.below(random.chance(0.3F) ? 8 : 70));
  }
}

TEST(GuardedEdges, ARandomPlayerIsNeverCarriedBackInAnyLevelAtRest) {
  Random random(19);
  int at_rest = 0;
  const auto wander = [&](const Game& game, const std::string& what) {
    World still = game.world();
    sleep_if_still(game.rules(), still);
    if (still.things.any_awake()) return;
    ++at_rest;
    TestGame s(game);
    hold_random_directions(s, random, to_ticks(20));
    // What seeks him does not stay at rest.
    if (!has_event<event::Moved>(s.events))
      EXPECT_THAT(s.all<event::Rescued>(), IsEmpty()) << what << ", at " << s.world().sol.passing;
  };
  for (const SharedLevel& level : shipped().campaign.all_and_retired()) {
    TestGame solved(level);
    wander(solved.game, level->id);
    for (const std::string_view line : split(level->solution.text, '\n')) {
      const int moves = solved.game.view().moves();
      if (solved.play(std::string(line)).game.view().moves() > moves)
        wander(solved.game, fmt::format("{}, after {}", level->id, line));
    }
  }
  EXPECT_GT(at_rest, 500);
}

TEST(GuardedEdges, NorOnRandomGroundAtAnyPace) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    std::string rows;
    for (int i = 0; i < 49; ++i) {
      rows += i == 24 || i == 48 ? '2' : one_of(random, std::string_view("1112222334..~~"));
      if (i % 7 == 6) rows += ' ';
    }
    TestGame s(rows, "start = [3, 3]\nvoice = ['ACCELERATE', 'SHRINK', 'SOL']");
    s.play(std::array{"", "say ACCELERATE SOL", "say SHRINK SOL"}[seed % 3]);
    hold_random_directions(s, random, to_ticks(20));
    EXPECT_THAT(s.all<event::Rescued>(), IsEmpty()) << seed << ": " << rows << s.world().sol.passing;
  }
}

TEST(WornStick, AtRestItNeitherWalksNorBlocksDrawingNorScrollsAMenu) {
  for (const char* rest : {"0.25 0.25", "0 -0.39", "-0.39 0"}) {
    TestGame s(meadow, "start = [3, 2]");
    const Point start = s.world().sol.at;
    EXPECT_EQ(s.play(fmt::format("stick left {0}; stick right {0}; wait 2", rest)).world().sol.at, start);
    EXPECT_EQ(s.game.view().heading(), default_heading);
    EXPECT_EQ(s.play("tap E; wait 1; blur; focus; tap W").pen().ink(), strokes("spoke.N"));
    s.play(fmt::format("tap Esc; stick left 0 -1; stick left {}; wait 2", rest));
    EXPECT_EQ(s.game.menu().top().focus, 1);
  }
}

}  // namespace
}  // namespace rephrased
