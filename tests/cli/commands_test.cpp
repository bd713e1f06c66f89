#include <nlohmann/json.hpp>

#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

using nlohmann::json;

TEST(Program, ChecksTheShippedContent) {
  const Outcome outcome = run_with({"check"});
  EXPECT_EQ(outcome.status, Exit::done);
  EXPECT_EQ(outcome.errors, "");
}

TEST(Program, ABadLevelGivesFileLineCauseAndStatusOne) {
  const Scratch scratch;
  const std::string level =
      scratch.write("bad.toml", level_text("111", "rune = [{word = 'OPNE', at = [1, 0]}]"));
  for (const char* command : {"check", "run", "--level"}) {
    const Outcome outcome = run_with({command, level, "--home", scratch.path("home")});
    EXPECT_EQ(outcome.status, Exit::answer_is_no);
    EXPECT_EQ(outcome.errors, level + R"(:9: unknown word "OPNE"; did you mean "OPEN"?)" + "\n");
  }
}

TEST(Program, WrongUsageGivesStatusTwo) {
  for (const std::vector<std::string>& arguments :
       {std::vector<std::string>{"dance"}, {"run"}, {"run", "waking", "--size", "0x0"}})
    EXPECT_EQ(run_with(arguments).status, Exit::wrong_usage);
}

TEST(Program, AFailedStepNamesItsLineAndTheStateIsStillPrinted) {
  const Scratch scratch;
  const std::string script =
      scratch.write("steps.txt", "\xEF\xBB\xBF# Go.\r\n\r\n  WALK 2  4\r\nwalk 10 2\r\n");
  const Outcome outcome = run_with({"run", "waking", script});
  EXPECT_EQ(outcome.status, Exit::answer_is_no);
  EXPECT_EQ(outcome.errors, script + ":4: there is no safe way to [10, 2]\n");
  EXPECT_EQ(json::parse(outcome.out)["sol"]["cell"], json({2, 4}));
}

TEST(Program, AnAuthorsTextStaysTextInTheState) {
  const Scratch scratch;
  const std::string level = scratch.write(
      "odd.toml", level_text("111", R"(thing = [{id = '"}], \é', noun = 'ROCK', at = [1, 0]}])"));
  EXPECT_EQ(json::parse(run_with({"run", level}).out)["things"][0]["id"], R"("}], \é)");
}

TEST(Program, TheUnlockIsSavedAndReadBackAtLevelStart) {
  const Scratch scratch;
  const std::string home = scratch.path("home");
  run_with({"run", "what-was-broken",
            scratch.write("win.txt", shipped().campaign.levels[1].level->solution.text), "--home", home});
  EXPECT_EQ(json::parse(run_with({"run", "waking", "--home", home}).out)["drawing"], true);
  EXPECT_EQ(json::parse(run_with({"run", "waking"}).out)["drawing"], false);
}

TEST(Program, ListsTheCampaign) {
  const json levels = json::parse(run_with({"levels"}).out);
  EXPECT_EQ(levels[0]["id"], "waking");
  EXPECT_EQ(levels[0]["act"], 1);
}

TEST(Program, AShotIsTheSamePictureEachTimeAndChangesWithTheWorld) {
  const Scratch scratch;
  const auto picture_after = [&scratch](const std::string& steps) {
    const std::string script =
        scratch.write("steps.txt", fmt::format("{}\nwait 1\nshot {}", steps, scratch.path("a b.png")));
    EXPECT_EQ(run_with({"run", "waking", script, "--size", "320x200"}).errors, "");
    return text_of(to_path(scratch.path("a b.png")));
  };
  const std::string first = picture_after("");
  EXPECT_TRUE(first.starts_with("\x89PNG"));
  EXPECT_TRUE(first == picture_after(""));
  EXPECT_FALSE(first == picture_after("say OPEN DOOR"));
}

TEST(Program, WithNoDisplayItSaysSoAndExits) {
  const Scratch scratch;
  setenv("SDL_VIDEO_DRIVER", "x11", 1);
  unsetenv("DISPLAY");
  const Outcome outcome = run_with({"--home", scratch.path("home")});
  unsetenv("SDL_VIDEO_DRIVER");
  EXPECT_EQ(outcome.status, Exit::answer_is_no);
  EXPECT_THAT(outcome.errors, HasSubstr("no display"));
}

TEST(Program, WithNoOpenGlItSaysSoAndExits) {
  const Scratch scratch;
  setenv("SDL_VIDEO_DRIVER", "dummy", 1);
  const Outcome outcome = run_with({"--home", scratch.path("home")});
  unsetenv("SDL_VIDEO_DRIVER");
  EXPECT_EQ(outcome.status, Exit::answer_is_no);
  EXPECT_THAT(outcome.errors, HasSubstr("needs OpenGL 3.3"));
}

}  // namespace
}  // namespace rephrased
