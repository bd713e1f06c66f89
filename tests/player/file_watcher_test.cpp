// Content that changes under a running game.
#include "player/file_watcher.hpp"

#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

class LiveContent : public testing::Test {
protected:
  // What it finds in one second  by the game's clock.
  std::optional<FileWatcher::Change> after_a_second() {
    std::optional<FileWatcher::Change> found;
    for (int frame = 0; frame < 60; ++frame, now_ += std::chrono::microseconds(16'667)) {
      if (auto change = watcher_.poll(now_, shipped(), {})) found = std::move(change);
    }
    return found;
  }

  Scratch mod_;

  Instant now_{};
  FileWatcher watcher_{{{shipped().folder, {mod_.folder()}}}, RunOn::caller};
};

TEST_F(LiveContent, AChangeIsFoundWithinASecondAndABrokenOneGivesOnlyItsError) {
  EXPECT_FALSE(after_a_second());
  mod_.write("text/en.toml", "[menu]\nresume = 'Onward'");
  EXPECT_EQ(after_a_second().value().loaded.content->texts("menu.resume"), "Onward");
  EXPECT_FALSE(after_a_second());

  mod_.write("verbs/open.lua", "\nfunction applied(");
  const FileWatcher::Change broken = after_a_second().value();
  EXPECT_FALSE(broken.loaded.content);
  EXPECT_THAT(broken.trouble, HasSubstr("open.lua:2:"));

  std::filesystem::remove(mod_.path("verbs/open.lua"));
  EXPECT_EQ(after_a_second().value().trouble, "");
}

TEST(NewContent, ThePuzzleGoesOnUnlessItsLevelHasChangedAndThenSolKeepsHisPlace) {
  const char* const door = "thing = [{id = 'door', noun = 'DOOR', at = [3, 0]}]";
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it must be other content.
  const Content again = shipped();
  TestGame s(meadow, door);
  const std::uint64_t hash = hash_of(s.play("say OPEN DOOR; walk 2 3").world());
  s.game.take_content(again, level_of(meadow, door, again));
  EXPECT_EQ(hash_of(s.world()), hash);
  EXPECT_TRUE(s.game.view().can_rewind());

  s.game.take_content(again, level_of(meadow, fmt::format("{}\nvoice = []", door), again));
  EXPECT_FALSE(s.thing("door").is(Status::open));
  EXPECT_EQ(s.sol().cell, (Cell{2, 3}));
}

}  // namespace
}  // namespace rephrased
