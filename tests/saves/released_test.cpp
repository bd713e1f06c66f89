// What release 1.0.0 stored still opens. If a print has changed and its play has not, add it to
// content/prints.toml.
#include "saves/formats.hpp"
#include "support/played_home.hpp"

namespace rephrased {
namespace {

TEST(Released, ThePuzzleOfEveryLevelButTheDistrictsIsResumedAndCanBeRewound) {
  const Json states = Json::parse(text_of(released("states.json")));
  ASSERT_EQ(states.size(), 42);
  for (const auto& [id, state] : states.items()) {
    SCOPED_TRACE(id);
    if (!shipped().campaign.find(id)->doorways.empty()) continue;
    const auto stored =
        std::make_shared<StoredPuzzle>(read_puzzle(text_of(released("puzzles/" + id + ".json"))));
    TestGame s(Game(shipped(), SaveSlots{{SaveKey{}, {Progress{id}, {{"puzzle.json", stored}}}}}, {}));
    EXPECT_THAT(s.game.messages(), IsEmpty());
    EXPECT_EQ(s.game.view().moves(), state["moves"]);
    EXPECT_EQ(Json(s.laws()), state["laws"]);
    EXPECT_EQ((Json{s.sol().cell.x, s.sol().cell.y}), state["sol"]["cell"]);
    for (s.choose("continue"); s.game.view().can_rewind();) s.play("rewind");
    EXPECT_EQ(s.game.view().moves(), 0);
  }
}

TEST(Released, ItsPrintsOfEveryLevelAndWordHoldOnceTheirTextHasChanged) {
  const auto holds = [](Print saved, const Prints& now) {
    return shipped().print_history.leads_to(saved, [&now](Print print) { return print == now.play; });
  };
  for (const Path& file : list_files(released("puzzles"), ".json")) {
    const StoredPuzzle stored = read_puzzle(text_of(file));
    EXPECT_TRUE(holds(stored.level_print, shipped().campaign.find(stored.level)->prints)) << stored.level;
    for (const auto& [name, print] : stored.words)
      ASSERT_TRUE(holds(print, shipped().word_prints[index_of(word(name))])) << name;
  }
}

TEST(Released, AHomeKeepsItsWinsWordsAndMemoriesAndIsPlayedOnToAWin) {
  const Json states = Json::parse(text_of(released("states.json")));
  for (const char* name : {"act-1", "act-2", "act-3", "district"}) {
    SCOPED_TRACE(name);
    const PlayedHome home;
    home.copy_in(released(name));
    const Progress before = read_progress(text_of(released(name) / "progress.json"));
    const Json opened = home.play("title", "choose continue; wait 4");
    EXPECT_TRUE(opened["news"].is_null());
    EXPECT_EQ(opened["solved"].size(), before.solved.size());
    EXPECT_EQ(opened["known"].size(), before.known.size());
    EXPECT_EQ(opened["understood"], opened["known"]);
    const auto has_memory = [](const auto& win) {
      return !shipped().campaign.find(win.first)->memory.empty();
    };
    EXPECT_EQ(CampaignProgress(shipped().campaign, before).remembered().size(),
              std::ranges::count_if(before.solved, has_memory));

    if (before.level == "the-shore") {
      EXPECT_EQ(opened["level"], "the-landing");
      continue;
    }
    std::vector<std::string_view> steps = split(shipped().campaign.find(before.level)->solution.text, '\n');
    steps.erase(steps.begin(), steps.begin() + states[before.level]["steps_played"].get<int>());
    EXPECT_TRUE(home.play("title", fmt::format("choose continue;{}", fmt::join(steps, ";")))["won"]);
  }
}

Game continued_from(Progress released_save) {
  released_save.copied_to.emplace();
  return {shipped(), SaveSlots{{SaveKey{}, Save{std::move(released_save)}}}, {}};
}

TEST(Released, ASaveInADistrictStandsInItsRegionWithTheWayBackOpen) {
  for (const auto& [district, region] :
       {std::pair("the-drowned-city", "the-canals"), {"the-archive", "the-reading-room"}}) {
    TestGame s(continued_from({.level = district, .drawing = true}));
    EXPECT_EQ(s.choose("continue").game.level()->id, region);
    EXPECT_THAT(s.game.messages(), IsEmpty());
    const Cell goal =
        s.play(fmt::format("walk 0 {}", s.game.level()->level.start.y)).game.level()->level.goal;
    EXPECT_EQ(s.play(fmt::format("walk {0} {1}; walk {2} {1}", goal.x - 3, goal.y, goal.x)).game.level()->id,
              region);
  }
}

TEST(Released, NoWayThatWasOpenIsShut) {
  const Campaign& campaign = shipped().campaign;
  const std::vector<Doorway>& doorways = campaign.find("the-shore")->doorways;
  Progress progress{.level = "the-shore", .drawing = true};
  for (const Doorway& doorway : std::span(doorways).first(campaign.opening))
    progress.solved[doorway.level] = 1;
  const Game early = continued_from(progress);
  for (const Doorway& doorway : std::span(doorways).subspan(campaign.opening, most_open_levels)) {
    const SharedLevel level = campaign.find(doorway.level);
    EXPECT_EQ(early.view().campaign_progress().standing_of(*level), Standing::open) << level->id;
    EXPECT_TRUE(early.view().campaign_progress().has_visited(*campaign.district_of(*level))) << level->id;
  }
  EXPECT_FALSE(early.view().campaign_progress().has_visited(*campaign.find("the-canals")));

  for (const Doorway& doorway : std::span(doorways).first(memories_wanted(campaign.find("the-shore")->level)))
    progress.solved[doorway.level] = 1;
  EXPECT_TRUE(continued_from(progress).view().campaign_progress().has_visited(*campaign.find("the-canals")));
  progress.solved["the-drowned-city"] = progress.solved["the-archive"] = 1;
  EXPECT_EQ(continued_from(progress).view().campaign_progress().standing_of(*campaign.finale()),
            Standing::open);
}

TEST(Released, ASaveInAModsStoryBecomesThatStorysOwn) {
  for (const bool is_named : {true, false}) {
    const PlayedHome home;
    home.copy_in(released("story-mod-home"));
    home.copy_in(released("story-mod"), is_named ? "tale" : "mods/tale");
    const auto play = [&](const std::string& steps) {
      return is_named ? home.play("title", "choose continue;" + steps, {"--mod", home.path("tale")})
                      : home.play("title", "choose mods; choose tale;" + steps);
    };
    EXPECT_EQ(home.play("title", "tap F")["level"], "waking");
    const Json now = play("");
    EXPECT_TRUE(now["news"].is_null());
    EXPECT_EQ(now["laws"], Json{"TREE FLOAT"});
    EXPECT_EQ(now["things"][0]["height"], 3);
    EXPECT_EQ(play("rewind; rewind; rewind")["things"][0]["height"], 1);
  }
}

TEST(Released, SettingsAreReadWhole) {
  std::vector<std::string> complaints;
  EXPECT_EQ(read_settings(text_of(released("story-mod-home/settings.json")), complaints),
            (Settings{.captions = true, .text_size = 150, .bindings = {{"keyboard.jump", "J"}}}));
  EXPECT_THAT(complaints, IsEmpty());
}

}  // namespace
}  // namespace rephrased
