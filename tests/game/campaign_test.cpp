#include "game/tick_clock.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

using namespace std::chrono_literals;

// The first four levels, played by the bot, with all that it pressed and each hash that the replay pins.
struct FirstLevels : TestGame {
  std::vector<std::pair<Instant, RawEvent>> presses;
  std::map<std::int64_t, std::uint64_t> pinned;  // By the tick after which each holds.
  std::map<std::int64_t, std::uint64_t> reached;
  std::int64_t ticks = 0;

  FirstLevels() : TestGame(shipped().campaign.levels.front().level) {
    after_tick = [this] { ++ticks; };
    input.on_event = [this](const RawEvent& event) {
      presses.emplace_back(Instant(1s) * ticks / ticks_per_second + 5ms, event);
    };
    const std::string text = text_of(project_folder() / "tests" / "replays" / "first-levels.txt");
    for (const std::string_view line : split(text, '\n')) {
      play(std::string(line));
      if (!line.starts_with("# hash ")) continue;
      pinned[ticks] = std::stoull(std::string(line.substr(7)), nullptr, 16);
      reached[ticks] = hash_of(world());
    }
  }
};

TEST(Campaign, TheFirstFourLevelsPlayToTheEndWithPinnedHashes) {
  const FirstLevels replay;
  EXPECT_EQ(replay.all<event::Won>().size(), 4);
  EXPECT_EQ(replay.pinned.size(), 4);
  EXPECT_EQ(replay.reached, replay.pinned) << "If the rules were meant to change, run scripts/repin.";
}

TEST(Campaign, TheHashesAreTheSameAt30And60And144FramesASecond) {
  const FirstLevels replay;
  for (const int rate : {30, 60, 144}) {
    Game game(shipped(), shipped().campaign.levels.front().level);
    TickClock clock;
    std::int64_t ticks = 0;
    std::map<std::int64_t, std::uint64_t> reached;
    auto next = replay.presses.begin();
    for (std::int64_t frame = 1; ticks < replay.ticks; ++frame) {
      const Instant now = Instant(1s) * frame / rate;
      for (; next != replay.presses.end() && next->first <= now; ++next)
        clock.post(next->first, next->second);
      clock.run_until(now, game, [&] {
        if (replay.pinned.contains(++ticks)) reached[ticks] = hash_of(game.world());
      });
    }
    EXPECT_EQ(reached, replay.pinned) << rate << " Hz";
  }
}

TEST(Campaign, NoGoalCanBeWalkedToWithoutAWord) {
  for (const CampaignLevel& entry : shipped().campaign.levels) {
    const Cell goal = entry.level->level.goal;

    EXPECT_THAT(TestGame(entry.level).refusal(fmt::format("walk {} {}", goal.x, goal.y)),
                HasSubstr("no safe way"));
  }
}

TEST(TickClock, AfterALongStallTheGameDoesNotRaceToCatchUp) {
  Game game(shipped(), level_of(meadow));
  TickClock().run_until(1h, game, [] {});
  EXPECT_LE(game.world().tick, ticks_per_second);
  EXPECT_GT(game.world().tick, 0);
}

}  // namespace
}  // namespace rephrased
