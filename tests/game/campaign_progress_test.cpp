// The way through the campaign: districts, doorways, hidden glyphs and the ending.
#include "game/campaign/exits.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

// On the Shore, with that many of its levels won.
Game on_the_shore(std::size_t won) {
  Progress progress{.level = "the-shore", .drawing = true};
  for (const CampaignLevel& entry : std::span(shipped().campaign.levels).first(won))
    progress.solved[entry.level->id] = 1;
  return {shipped(), SaveSlots{{SaveKey{}, Save{progress}}}, {}};
}

std::vector<std::string> open_doorways(const Game& game) {
  std::vector<std::string> ids;
  for (const Doorway& doorway : game.level()->doorways) {
    if (standing_of(game.view(), doorway) == Standing::open &&
        game.content().campaign.find(doorway.level)->place == game.level()->place &&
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

TEST(CampaignProgress, TheWholeGameIsPlayedFromTheTitleToTheCreditsByPadAlone) {
  TestGame s(Game(shipped(), SaveSlots{}, {}));
  int other_presses = 0;
  s.input.on_event = [&other_presses](const RawEvent& event) {
    const auto* press = std::get_if<raw::Press>(&event);
    if (std::holds_alternative<raw::Pointer>(event) ||
        (press != nullptr && device_of(press->button) != Device::pad))
      ++other_presses;
  };
  std::set<std::string> turned_devices;
  s.after_tick = [&] {
    for (const Event& event : s.game.events()) {
      if (const auto* turned = std::get_if<event::DeviceTurned>(&event))
        turned_devices.insert(s.game.level()->device_kinds[s.game.rules().birth_of(turned->thing).device]);
    }
  };

  s.choose("begin");
  const Campaign& campaign = shipped().campaign;
  while (!s.game.level()->level.is_ending) {
    if (const LevelFile& here = *s.game.level(); campaign.is_district(here)) {
      for (const HiddenGlyph& glyph : here.hidden_glyphs) {
        const Cell cell = here.level.runes[glyph.rune].place.cell;
        if (!s.game.notebook().progress().found.contains(glyph.opens))
          s.play(fmt::format("use {} {}; use {} {}", cell.x, cell.y, cell.x, cell.y));
      }
      if (const std::vector<std::string> open = open_doorways(s.game); !open.empty())
        s.play("enter " + open.back());
    }
    ASSERT_NO_FATAL_FAILURE(win_and_go_on(s));
  }
  win_and_go_on(s);
  s.play("wait 5; tap pad.B; wait 1");
  ASSERT_EQ(s.game.menu().root().screen, Screen::ending);
  EXPECT_EQ(s.choose("continue continue continue").game.menu().top().screen, Screen::credits);
  EXPECT_TRUE(s.choose("to_title").game.view().is_at_title());

  EXPECT_EQ(other_presses, 0);
  EXPECT_EQ(s.game.notebook().progress().solved.size(),
            3 * 12 + 3 + 3);  // With the hidden, and the districts.
  EXPECT_EQ(s.game.notebook().known().size(), 40);
  EXPECT_EQ(turned_devices.size(), 8);
}

TEST(CampaignProgress, AFewDoorwaysAreOpenAndEachLeadsBackToItself) {
  TestGame s(on_the_shore(4));
  EXPECT_THAT(open_doorways(s.choose("continue").game),
              testing::AllOf(testing::Contains("high-water"), testing::SizeIs(testing::Le(3))));
  EXPECT_THAT(s.refusal("enter here-and-gone"), HasSubstr("is not open"));
  s.play("enter high-water; tap pad.Menu").choose("leave").play("wait 1");
  EXPECT_EQ(s.game.level()->id, "the-shore");
  EXPECT_EQ(s.sol().cell, (Cell{9, 8}));
}

TEST(CampaignProgress, ADistrictsGateWaitsForItsMemories) {
  const std::string& way_up = shipped().campaign.find("the-shore")->solution.text;
  TestGame early(on_the_shore(9));
  EXPECT_THAT(early.choose("continue").refusal(way_up), HasSubstr("no safe way"));
  TestGame ready(on_the_shore(10));
  EXPECT_EQ(ready.choose("continue").play(way_up).play("use 21 6").game.level()->id, "the-drowned-city");
}

TEST(CampaignProgress, AGlyphInTheSceneryIsWokenAsItsWordAndOpensALevel) {
  TestGame s(on_the_shore(4));
  EXPECT_THAT(s.choose("continue").refusal("enter low-flier"), HasSubstr("is not open"));
  EXPECT_THAT(names_of(s.play("use 13 13").game.notebook().known()), testing::Contains("BIRD"));
  EXPECT_EQ(s.play("enter low-flier").game.level()->id, "low-flier");
}

TEST(CampaignProgress, TheChannelIsMarkedAsWaterAndTheFallIsNot) {
  const Ground& ground = shipped().campaign.find("the-shore")->level.ground;
  EXPECT_TRUE((ground[{8, 6}].marked_water));
  EXPECT_FALSE((ground[{14, 6}].marked_water));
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
  for (const char* step : {"plunge", "take 1 2"}) {
    TestGame s(shipped().campaign.find("still-water"));
    EXPECT_EQ(s.play(s.game.level()->solution.text).play("tap F").play(step).game.level()->id,
              "light-as-stone");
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
