// Each level keeps its own puzzle, whatever happens to the content.
#include "support/played_home.hpp"

namespace rephrased {
namespace {

TEST(KeptPuzzles, EachLevelKeepsItsOwnUntilItIsWonOrRestarted) {
  const PlayedHome home;
  home.play("still-water", "say FREEZE WATER");
  home.play("what-was-broken", "say REPAIR DOOR");
  EXPECT_EQ(home.play("waking", "")["unfinished"], (Json{"what-was-broken", "still-water"}));

  const Json won = home.play("what-was-broken", "say OPEN DOOR; walk 5 0");
  EXPECT_EQ(won["solved"], Json{"what-was-broken"});
  EXPECT_EQ(won["unfinished"], Json{"still-water"});
  EXPECT_EQ(home.play("still-water", "")["moves"], 1);
  EXPECT_THAT(home.play("still-water", "reset")["unfinished"], IsEmpty());
  EXPECT_EQ(home.play("what-was-broken", "")["moves"], 0);
}

TEST(KeptPuzzles, ADoorwayResumesItsLevel) {
  const PlayedHome home;
  home.copy_in(released("act-1"));
  const Json left = home.play("title", "choose continue");
  const Json outside = home.play("title", "choose continue; tap Esc; choose leave; wait 2");
  EXPECT_EQ(outside["level"], "the-net-lofts");
  EXPECT_EQ(outside["unfinished"], Json{"the-ford"});
  EXPECT_EQ(home.play("title", "choose continue; tap F; wait 2")["things"], left["things"]);
}

TEST(KeptPuzzles, OnlyAChangeToItsPlayStartsOneAfreshAndThenItWaitsForTheOldLevel) {
  const auto after = [](const std::string& file, const std::string& text) {
    const PlayedHome home;
    home.play("title", "tap F; say OPEN DOOR");
    home.write("mod/" + file, text);
    const Json changed = home.play("title", "tap F; walk 3 4; wait 4", {"--mod", home.path("mod")});
    return fmt::format("{} {} {}", changed["moves"].dump(), changed["news"].dump(),
                       home.play("title", "")["moves"].dump());
  };
  const std::string waking = text_of(shipped().folder / "levels/waking.toml");
  const std::string open = text_of(shipped().folder / "verbs/open.lua");
  const std::string& memory = shipped().campaign.find("waking")->memory.front();
  EXPECT_EQ(after("levels/waking.toml", "# A note.\r\n" + replaced(waking, memory, "Mended.")), "1 null 1");
  EXPECT_EQ(after("verbs/open.lua", "-- A note.\n--[[ And another. ]]" + open), "1 null 1");
  EXPECT_EQ(after("verbs/wet.lua", open), "1 null 1");
  EXPECT_EQ(after("levels/waking.toml", level_text(meadow)), "0 \"puzzle_lost\" 1");
  EXPECT_EQ(after("verbs/open.lua", text_of(shipped().folder / "verbs/wet.lua")), "0 \"puzzle_lost\" 1");
}

TEST(KeptPuzzles, WhenTheLevelHasGoneSolIsAsFarOnAsHisWinsAllowWhateverTheirLetterCase) {
  const PlayedHome home;
  home.write("progress.json",
             R"({"version": 2, "level": "gone", "solved": {"Waking": 1, "WHAT-WAS-BROKEN": 2}})");
  const Json state = home.play("title", "");
  EXPECT_EQ(state["level"], "still-water");
  EXPECT_EQ(state["news"], "level_gone");
  EXPECT_EQ(state["solved"], (Json{"waking", "what-was-broken"}));
}

}  // namespace
}  // namespace rephrased
