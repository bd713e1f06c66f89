// What release 1.0.0 stored still opens. If a print has changed and its play has not, add it to
// content/prints.toml.
#include "saves/formats.hpp"
#include "support/played_home.hpp"

namespace rephrased {
namespace {

TEST(Released, ThePuzzleOfEveryLevelIsResumedAndCanBeRewound) {
  const Json states = Json::parse(text_of(released("states.json")));
  ASSERT_EQ(states.size(), 42);
  for (const auto& [id, state] : states.items()) {
    SCOPED_TRACE(id);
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

TEST(Released, AHomeFromEachActAndADistrictIsPlayedOnToAWin) {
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
    const auto has_memory = [](const auto& win) {
      return !shipped().campaign.find(win.first)->memory.empty();
    };
    EXPECT_EQ(CampaignProgress(shipped().campaign, before).remembered().size(),
              std::ranges::count_if(before.solved, has_memory));

    std::vector<std::string_view> steps = split(shipped().campaign.find(before.level)->solution.text, '\n');
    steps.erase(steps.begin(), steps.begin() + states[before.level]["steps_played"].get<int>());
    EXPECT_TRUE(home.play("title", fmt::format("choose continue;{}", fmt::join(steps, ";")))["won"]);
  }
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
