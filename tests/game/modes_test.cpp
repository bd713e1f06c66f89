// Opening, working and leaving each of the things that Sol can have open.
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "game/modes/prompts.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

TEST(Modes, TheWorldStandsStillInEachAndOnlyClickModeShowsThePointer) {
  for (const auto& [drawing, step, mode] :
       {std::tuple("true", "tap Q", "orbital"), std::tuple("true", "tap C", "click"),
        std::tuple("'tablet'", "tap E", "tablet")}) {
    TestGame s(
        meadow,
        fmt::format("drawing = {}\nvoice = ['FREEZE']\nrune = [{{word = 'OPEN', at = [3, 3]}}]", drawing));
    ASSERT_EQ(s.play("option recall 1").play(step).game.view().mode(), mode);
    const World before = s.world();
    s.play("down S; wait 1");
    EXPECT_EQ(s.world().tick, before.tick) << step;
    EXPECT_EQ(s.world().sol.at, before.sol.at) << step;
    EXPECT_EQ(s.game.view().shows_cursor(), std::string_view(mode) == "click") << step;
  }
}

TEST(Modes, KeysOrTheStickChooseOnTheOrbitalAndItsOwnButtonOrDrawingClosesIt) {
  TestGame s;
  const auto chosen_after = [&s](const std::string& steps) {
    return s.play(steps).game.view().orbital()->word();
  };
  EXPECT_EQ(chosen_after("draw OPEN; draw DOOR; draw ROCK; tap pad.X; tap D"), word("DOOR"));
  EXPECT_EQ(chosen_after("stick left 1 0; stick left 0 0"), word("OPEN"));
  EXPECT_EQ(chosen_after("tap A"), word("DOOR"));
  EXPECT_EQ(s.play("tap pad.X").game.view().mode(), "walk");
  EXPECT_EQ(s.play("tap Q; tap E").game.view().mode(), "draw");
  EXPECT_FALSE(s.game.view().orbital());
  EXPECT_TRUE(s.play("tap E; tap Q").game.view().orbital());
}

TEST(Modes, OnTheFloorTheNextPathIsClockwiseAndTheListWraps) {
  TestGame s;
  s.play("tap E");
  for (const char* name : {"head.N.cw", "spoke.SE", "spoke.SW", "head.N.ccw", "spoke.N"})
    EXPECT_EQ(s.play("tap D").pen().selected(), stroke(name)) << name;
  EXPECT_EQ(s.play("tap A").pen().selected(), stroke("head.N.ccw"));
}

TEST(Modes, AGlyphWaitsForSubmitWhichWaitsForThePenAndThenNothingIsLeftToUndo) {
  TestGame s;
  s.play("tap E; tap W; tap Shift+S; tap D; tap D; tap W; tap Shift+W; tap Shift+A; tap A; tap A; tap W");
  ASSERT_EQ(s.pen().ink(), shipped().words.floor.of(word("OPEN")));
  EXPECT_EQ(s.play("wait 1; tap S; tap A; tap A; down W; down F").count(Notice::Kind::recognised), 0);
  EXPECT_EQ(s.play("up W; up F; wait 0.2").count(Notice::Kind::recognised), 1);
  EXPECT_EQ(s.play("tap S").pen().socket(), Socket::sw);
}

TEST(Modes, ClickedWorldRunesAreSpokenOnlyOnLeaving) {
  TestGame s(meadow,
             "rune = [{word = 'OPEN', at = [1, 0]}, {word = 'DOOR', at = [4, 0]}]\n"
             "thing = [{id = 'door', noun = 'DOOR', at = [3, 3]}]");
  s.play("tap C");
  for (const int item : {0, 1}) {
    s.input.feed(raw::Pointer{.over = raw::Pointer::Over::item, .item = item});
    s.play("tap mouse.Left");
  }
  EXPECT_THAT(s.all<event::WordPlayed>(), IsEmpty());
  EXPECT_TRUE(s.play("tap C; wait 8").thing("door").is(Status::open));
}

TEST(Modes, AnAuthorClicksOutAPatternAndIsGivenItsText) {
  TestGame s;
  s.game.author_tablet("QUAKE");
  EXPECT_TRUE(s.game.view().shows_cursor());
  const Vec2 spot = s.tablet().layout().board.at({0.75F, 0.5F});
  s.input.feed(raw::Pointer{raw::Pointer::Over::tablet, spot});
  ASSERT_EQ(s.play("tap mouse.Left; tap C").count(Notice::Kind::pattern_copied), 1);
  EXPECT_EQ(s.notices.back().payload, "# QUAKE\ntablet = [\"L02\"]\n");
}

TEST(Modes, AStoneOnceTakenHasAStarAndTheStarViewKeepsDrawingShut) {
  TestGame s(meadow, "voice = []\nstone = [{word = 'DOOR', at = [1, 0]}]");
  s.play("option drawing_unlocked 1; take 1 0; reset; tap Tab; wait 1; tap V; tap E; tap F; wait 1");
  ASSERT_EQ(s.game.view().mode(), "stars");
  EXPECT_THAT(names_of(s.game.view().stars()->words()), ElementsAre("DOOR"));
  EXPECT_EQ(s.count(Notice::Kind::star_shown), 2);
  EXPECT_EQ(s.play("tap V; tap E").game.view().mode(), "draw");
}

TEST(Showcase, ALeadGroupsCloseThingsAndASentenceMadeBeforeOnlyLeans) {
  using Manner = Showcase::Manner;
  TestGame s("111111111111 111111111111 111111111111",
             "showcase = 'lead'\nthing = [{noun = 'ROCK', at = [3, 1]}, {noun = 'ROCK', at = [6, 1]},"
             "{noun = 'ROCK', at = [11, 1]}]");
  std::set<std::pair<Manner, std::size_t>> shown;
  s.after_tick = [&] {
    if (const auto& showcase = s.game.view().showcase())
      shown.emplace(showcase->manner(), showcase->targets().size());
  };
  s.play("say WET ROCK; wait 1");
  EXPECT_THAT(shown, ElementsAre(std::pair(Manner::lead, std::size_t{2})));
  shown.clear();
  s.play("rewind; say WET ROCK");
  EXPECT_THAT(shown, ElementsAre(std::pair(Manner::lean, std::size_t{3})));
}

TEST(Prompts, OneWhoKnowsHowToWalkIsToldOnlyWhatHisHandCanDoHere) {
  TestGame s(meadow, "stone = [{word = 'DOOR', at = [3, 0]}]");
  s.play("tap Space; wait 1");
  for (int round = 0; round < 15; ++round) s.play("walk 0 4; walk 0 0");
  EXPECT_THAT(s.game.view().prompts(), IsEmpty());
  const Prompts prompts = s.play("walk 2 0").game.view().prompts();
  ASSERT_EQ(prompts.size(), 1);
  EXPECT_EQ(prompts[0].text, "prompt.take");
  EXPECT_EQ(prompts[0].word, word("DOOR"));
}

TEST(Campaign, MirrorAltarsAreHeldBackForTheLastOfThreeActs) {
  const Campaign& campaign = shipped().campaign;
  std::set<int> acts;
  for (const SharedLevel& level : campaign.all()) {
    if (std::ranges::any_of(level->level.altars, &Altar::mirror)) acts.insert(campaign.act_of(*level));
  }
  EXPECT_EQ(campaign.chapters.back().act, 3);
  EXPECT_THAT(acts, ElementsAre(3));
}

TEST(Prompts, GoOnStaysWhenSolWalksPastTheGoal) {
  TestGame s(shipped().campaign.find("high-water"));
  s.play(s.game.level()->solution.text);
  for (const char* way : {"1 0", "0 1", "-1 0", "0 -1"}) {
    TestGame further(s.game);
    further.play(fmt::format("stick left {}; wait 0.6; stick left 0 0; wait 2", way));
    EXPECT_THAT(further.game.view().prompts(),
                testing::Contains(testing::Field(&Prompt::text, "prompt.leave")))
        << way;
  }
}

TEST(Reset, OfAnUntouchedLevelAddsNoStepToRewind) {
  TestGame s;
  EXPECT_FALSE(s.play("wait 1; reset; reset").game.view().can_rewind());
  EXPECT_TRUE(s.play("say ROCK WET; reset").game.view().can_rewind());
}

}  // namespace
}  // namespace rephrased
