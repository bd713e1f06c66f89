#include "saves/home.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

#include "base/text.hpp"
#include "support/scratch.hpp"
#include "support/sitting.hpp"

namespace rephrased {
namespace {

// The nth of a series of saves.
Save numbered(int n) {
  return {{.level = "waking", .sol = {n}}, StoredPuzzle{"waking", 1, {}, {{n}}, {0}}};
}

SaveSlot loaded(const Path& folder, News& news) {
  return Home(folder).load_shelf(news)[0];
}

SaveSlot loaded(const Path& folder) {
  News news;
  return loaded(folder, news);
}

TEST(Home, WhatIsStoredIsReadBackFromItsOwnSlot) {
  const Progress progress{"still-water", true,         {"OPEN", "QUAKE"}, {"OPEN"},  {{"OPEN", {"waking"}}},
                          {"DOOR OPEN"}, {"ROCK WET"}, {{"waking", 2}},   {"other"}, {"low-flier"},
                          Cell{1, 2},    true,         {1, 2, 3, 4, 5}};
  const Settings settings{.pad_trigger = true, .text_size = 150, .bindings = {{"pad.jump", "pad.LS"}}};
  const Scratch scratch;
  Home home(scratch.folder());
  EXPECT_FALSE(home.store(2, {progress}) || home.store(settings));
  News news;
  const Shelf shelf = Home(scratch.folder()).load_shelf(news);
  EXPECT_TRUE(!shelf[0].save && !shelf[2].save);
  EXPECT_EQ(shelf[1].save.value().progress, progress);
  EXPECT_EQ(Home(scratch.folder()).load_settings(news), settings);
  EXPECT_THAT(news.faults, IsEmpty());
}

TEST(Home, ADamagedFileFallsBackIsKeptAndIsToldOfOnce) {
  for (const char* name : {"progress.json", "puzzle.json"}) {
    for (int damage = 0; damage < 3; ++damage) {
      const Scratch scratch;
      Home home(scratch.folder());
      for (const int n : {1, 2}) home.store(1, numbered(n));
      const std::string whole = text_of(scratch.folder() / name);
      const std::string broken = std::array{std::string(), std::string(whole.size(), '\0'),
                                            whole.substr(0, whole.size() / 2)}[damage];
      scratch.write(name, broken);
      News news;
      const Save save = loaded(scratch.folder(), news).save.value();
      EXPECT_EQ(save.progress.sol[0] + save.puzzle.value().worlds[0][0], 3);
      EXPECT_EQ(text_of(scratch.folder() / concat(name, ".damaged-1")), broken);
      loaded(scratch.folder(), news);
      EXPECT_THAT(news.tidings, ElementsAre(Tiding::fell_back));
    }
  }
}

TEST(Home, ASlotWithAFileFromANewerGameIsLeftAsItIs) {
  for (const char* name : {"progress.json", "puzzle.json"}) {
    const Scratch scratch;
    Home(scratch.folder()).store(1, numbered(1));
    scratch.write(name, R"({"version": 99})");
    const std::string before =
        text_of(scratch.folder() / "progress.json") + text_of(scratch.folder() / "puzzle.json");
    News news;
    Home home(scratch.folder());
    EXPECT_TRUE(home.load_shelf(news)[0].is_locked);
    home.store(1, numbered(2));
    EXPECT_THAT(news.tidings, ElementsAre(Tiding::too_new));
    EXPECT_EQ(text_of(scratch.folder() / "progress.json") + text_of(scratch.folder() / "puzzle.json"),
              before);
  }
}

TEST(Home, OneBadSettingCostsOnlyItself) {
  const Scratch scratch;
  const std::string text =
      "\xEF\xBB\xBF{\"version\": 1,// Mine.\r\n\"Rumble\": 0.0, \"recall\": \" ON \", \"text_size\": 9, "
      "\"bindings\": {\"pad.jump\": \"W\", \"Pad.Hint\": \"PAD.ls\"}}";
  scratch.write("settings.json", text);
  News news;
  EXPECT_EQ(Home(scratch.folder()).load_settings(news),
            (Settings{.recall = true, .rumble = false, .bindings = {{"pad.hint", "pad.LS"}}}));
  ASSERT_EQ(news.faults.size(), 2);
  EXPECT_THAT(news.faults[1].cause, HasSubstr("\"text_size\" must be 100,"));
  EXPECT_EQ(text_of(scratch.folder() / "settings.json.damaged-1"), text);
}

TEST(Home, AWriteThatFailsAtAnyStageIsReportedAndLosesNothing) {
  // A full folder in a file's place stops it being opened, or being renamed to.
  for (const char* blocked : {"progress.json.previous.new", "progress.json.previous", "progress.json.new",
                              "puzzle.json.previous.new", "puzzle.json.previous", "puzzle.json.new"}) {
    const Scratch scratch;
    Home home(scratch.folder());
    home.store(1, numbered(1));
    scratch.write(concat(blocked, "/in the way"), "");
    EXPECT_TRUE(home.store(1, numbered(2))) << blocked;
    EXPECT_EQ(loaded(scratch.folder()).save.value().puzzle.value().worlds[0][0], 1) << blocked;
    std::filesystem::remove_all(scratch.folder() / blocked);
    EXPECT_FALSE(home.store(1, numbered(2)));
    EXPECT_EQ(loaded(scratch.folder()).save.value().puzzle.value().worlds[0][0], 2) << blocked;
  }
}

TEST(Home, AFullDiskLosesNothing) {
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  for (const rlim_t room : {0, 100, 400}) {
    const Scratch scratch;
    Home home(scratch.folder());
    home.store(1, numbered(1));
    Save large = numbered(2);
    large.progress.known.resize(100, "WORD");
    const rlimit full{room, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    const std::optional<Fault> fault = home.store(1, large);
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_TRUE(fault);
    EXPECT_EQ(loaded(scratch.folder()).save.value().progress.sol[0], 1);
  }
}

TEST(Home, KilledWhileSavingItAlwaysLeavesTheLastSaveOrALaterOne) {
  const Scratch scratch;
  std::mt19937 chance(7);
  for (int kills = 0, last = 0; kills < 200; ++kills) {
    std::array<int, 2> finished{};
    ASSERT_EQ(pipe(finished.data()), 0);
    const pid_t child = fork();
    if (child == 0) {
      News news;
      Home home(scratch.folder());
      home.load_shelf(news);
      for (int n = last + 1; !home.store(1, numbered(n)) && write(finished[1], &n, sizeof n) > 0;) ++n;
      _exit(1);
    }
    close(finished[1]);
    ASSERT_GT(read(finished[0], &last, sizeof last), 0);
    std::this_thread::sleep_for(std::chrono::microseconds(chance() % 8000));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    while (read(finished[0], &last, sizeof last) > 0) {
    }
    close(finished[0]);

    News news;
    const Save save = loaded(scratch.folder(), news).save.value();
    ASSERT_THAT(news.tidings, IsEmpty());
    ASSERT_GE(std::min<std::int64_t>(save.progress.sol[0], save.puzzle.value().worlds[0][0]), last);
    last = save.progress.sol[0];
  }
}

}  // namespace
}  // namespace rephrased
