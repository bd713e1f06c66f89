// The way through the campaign: districts, doorways, hidden glyphs and the ending.
#include "game/campaign/exits.hpp"
#include "support/played_home.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

// At the Landing, with that many of its levels won.
Game at_the_landing(std::size_t won) {
  Progress progress{.level = "the-landing", .drawing = true};
  for (const CampaignLevel& entry : std::span(shipped().campaign.levels).first(won))
    progress.solved[entry.level->id] = 1;
  return {shipped(), SaveSlots{{SaveKey{}, Save{progress}}}, {}};
}

std::vector<std::string> open_doorways(const Game& game) {
  std::vector<std::string> ids;
  for (const Doorway& doorway : game.level()->doorways) {
    if (standing_of(game.view(), doorway) == Standing::open &&
        !game.content().campaign.is_district(*game.content().campaign.find(doorway.level)))
      ids.push_back(doorway.level);
  }
  return ids;
}

void win_and_go_on(TestGame& s) {
  const SharedLevel level = s.game.level();
  SCOPED_TRACE(level->id);
  s.play(level->solution.text);
  ASSERT_TRUE(s.world().won);
  if (level->level.is_ending) return;
  s.play(fmt::format("use {} {}", level->level.goal.x, level->level.goal.y));
}

TEST(CampaignProgress, ADoorwayOpensOnceItsLessonsArePassedAndLeadsBackToItself) {
  TestGame s(at_the_landing(4));
  EXPECT_THAT(open_doorways(s.choose("continue").game),
              testing::IsSupersetOf({"turn-for-home", "high-water"}));
  EXPECT_THAT(s.refusal("enter salvage"), HasSubstr("is not open"));
  EXPECT_EQ(s.game.view().campaign_progress().lesson_before(*shipped().campaign.find("salvage"))->role,
            Role::teach);
  const Cell doorway = std::ranges::find(s.game.level()->doorways, "high-water", &Doorway::level)->cell;
  s.play("enter high-water; tap pad.Menu").choose("leave").play("wait 1");
  EXPECT_EQ(s.game.level()->id, "the-landing");
  EXPECT_EQ(s.sol().cell, doorway);
}

TEST(CampaignProgress, NoLevelIsOpenWhileARuleOfItsIsUnshown) {
  const Campaign& campaign = shipped().campaign;
  for (const CampaignLevel& entry : campaign.levels) {
    Mechanics shown = entry.new_mechanics;
    for (const SharedLevel& lesson : entry.awaited)
      shown.insert(lesson->mechanics->begin(), lesson->mechanics->end());
    EXPECT_TRUE(std::ranges::includes(shown, *entry.level->mechanics)) << entry.level->id;
  }
}

TEST(CampaignProgress, ASkippedLessonTellsItsRuleAndOpensWhatWaitedForIt) {
  TestGame s(at_the_landing(4));
  const std::size_t before = open_doorways(s.choose("continue").game).size();
  s.play("enter turn-for-home; tap pad.Menu").choose("skip skip_it").play("wait 1");
  EXPECT_THAT(s.game.view().hint().value().text, HasSubstr("A seeker slides the way that it faces"));
  EXPECT_GE(open_doorways(s.game).size(), before);
}

TEST(CampaignProgress, ADistrictsGateWaitsForSevenLevels) {
  const std::string& way_up = shipped().campaign.find("the-landing")->solution.text;
  TestGame early(at_the_landing(6));
  EXPECT_THAT(early.choose("continue").refusal(way_up), HasSubstr("no safe way"));
  TestGame ready(at_the_landing(7));
  EXPECT_EQ(ready.choose("continue").play(way_up).game.level(), shipped().campaign.chapters[1].district);
}

TEST(CampaignProgress, ASaveThatStandsInARetiredLevelFinishesItAndTheWinCounts) {
  const Campaign& campaign = shipped().campaign;
  ASSERT_THAT(campaign.retired, testing::Not(IsEmpty()));
  for (const CampaignLevel& entry : campaign.retired) {
    if (!entry.level->doorways.empty()) continue;
    TestGame s(Game(
        shipped(), SaveSlots{{SaveKey{}, Save{Progress{.level = entry.level->key(), .drawing = true}}}}, {}));
    ASSERT_EQ(s.choose("continue").game.level(), entry.level);
    win_and_go_on(s);
    EXPECT_EQ(s.game.view().campaign_progress().memories_in(entry.chapter), 1);
    if (entry.level->level.is_ending)
      EXPECT_TRUE(s.play("wait 5; tap pad.B; wait 1").game.view().is_raining());
    EXPECT_EQ(s.game.level(), campaign.district_of(*entry.level));
    EXPECT_EQ(std::ranges::count(campaign.all(), entry.level), 0);
  }
}

TEST(CampaignProgress, AModWithTheReleasedCampaignFileStillPlays) {
  const Scratch mod;
  mod.write("campaign.toml", text_of(released("campaign.toml")));
  Faults faults;
  const auto content = load_content(shipped().folder, faults, {mod.folder()});
  ASSERT_THAT(faults, IsEmpty());
  const Campaign& campaign = content->campaign;
  EXPECT_EQ(campaign.all().size(), 42);
  Progress progress;
  for (int chapter = 1; chapter <= 3; ++chapter) {
    const auto is_passed = [&progress](const LevelFile& level) {
      return progress.solved.contains(level.key());
    };
    for (auto open = campaign.open_levels(chapter, is_passed); !open.empty();
         open = campaign.open_levels(chapter, is_passed))
      progress.solved[open.back()->key()] = 1;
  }
  EXPECT_EQ(progress.solved.size(), 35);  // All but the hidden ones and the finale.
}

TEST(CampaignProgress, AGlyphInTheSceneryIsWokenAsItsWordAndOpensALevel) {
  TestGame s(at_the_landing(shipped().campaign.course_of(1).size()));
  const std::string hidden = s.choose("continue").game.level()->hidden_glyphs.front().opens;
  EXPECT_THAT(s.refusal("enter " + hidden), HasSubstr("is not open"));
  const PlacedWord& glyph = s.game.level()->level.runes[s.game.level()->hidden_glyphs.front().rune];
  EXPECT_THAT(
      s.play(fmt::format("use {} {}", glyph.place.cell.x, glyph.place.cell.y)).game.notebook().known(),
      testing::Contains(glyph.word));
  EXPECT_EQ(s.play("enter " + hidden).game.level()->id, hidden);
}

TEST(CampaignProgress, OnlyInTheEndingDoesAMemoryBecomeSol) {
  const char* const keys =
      "thing = [{id = 'it', noun = 'MEMORY', at = [3, 3]}]\nstone = [{word = 'SOL', at = [1, 0]}]\n"
      "altar = [{at = [2, 0], slots = [['carved MEMORY', 'carved IS', '']]}]\n";
  EXPECT_FALSE(TestGame(meadow, keys).play("take 1 0; put 4 0").thing("it").gone);
  EXPECT_TRUE(
      TestGame(meadow, fmt::format("{}ending = true", keys)).play("take 1 0; put 4 0").thing("it").gone);
}

TEST(CampaignProgress, AStepThatBeginsOnTheWayOutIsTakenInTheNextLevel) {
  for (const char* step : {"plunge", "draw ROCK"}) {
    TestGame s(shipped().campaign.find("still-water"));
    EXPECT_EQ(s.play(s.game.level()->solution.text).play("tap F").play(step).game.level(),
              shipped().campaign.levels[3].level);
  }
}

TEST(CampaignProgress, OfAStackSolReadsTheTop) {
  TestGame s("2211 2211",
             "thing = [{noun = 'METAL', at = [2, 0]}, {id = 'top', noun = 'ROCK', at = [2, 0]}]");
  s.play("walk 1 0");
  EXPECT_EQ(thing_beside_sol(s.game.rules(), s.world()), s.id("top"));
}

TEST(CampaignProgress, APuzzleThatWasSavedInAnEarlierPrintOfItsLevelGoesOn) {
  TestGame s(shipped().campaign.find("waking"));
  const StoredPuzzle stored = stored_puzzle(s.play("say OPEN DOOR").game);
  LevelFile redressed = *s.game.level();
  ++redressed.prints.play;
  Puzzle puzzle(rules_for(shipped(), redressed.level));
  EXPECT_FALSE(resume_puzzle(puzzle, stored, redressed));
  redressed.earlier_prints = {fmt::to_string(stored.level_print)};
  ASSERT_TRUE(resume_puzzle(puzzle, stored, redressed));
  EXPECT_EQ(hash_of(puzzle.world()), hash_of(s.world()));
}

}  // namespace
}  // namespace rephrased
