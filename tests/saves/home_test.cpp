#include "saves/home.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

#include "base/text.hpp"
#include "saves/formats.hpp"
#include "saves/home_lock.hpp"
#include "saves/world_codec.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

// The nth of a series of saves.
Save numbered(int n) {
  return {Progress{.level = "waking", .sol = {n}},
          {{"puzzle.json",
            std::make_shared<StoredPuzzle>(StoredPuzzle{"waking", 1, {}, {{n}}, {0}, world_version})}}};
}

std::int64_t number_of_puzzle(const Save& save) {
  return save.puzzles.at("puzzle.json")->worlds[0][0];
}

Save loaded(const Path& folder, LoadReport& report) {
  return Home(folder).load_saves(report).at({});
}

Save loaded(const Path& folder) {
  LoadReport report;
  return loaded(folder, report);
}

TEST(Home, WhatIsStoredIsReadBackFromItsOwnSlot) {
  const Progress progress{"still-water",
                          true,
                          {"OPEN", "QUAKE"},
                          {"QUAKE"},
                          {"OPEN"},
                          {{"OPEN", {"waking"}}},
                          {"DOOR OPEN"},
                          {"ROCK WET"},
                          {{"waking", 2}},
                          {"other"},
                          {"still-water"},
                          {"low-flier"},
                          {"the-landing"},
                          {"the-landing/grave"},
                          {"memory-pebbles", "stilts"},
                          true,
                          Cell{1, 2},
                          true,
                          {1, 2, 3, 4, 5},
                          {{"pack", {{{"yard", 3}}, true}}}};
  const Settings settings{.pad_trigger = true, .text_size = 150, .bindings = {{"pad.jump", "pad.LS"}}};
  const Scratch scratch;
  Home home(scratch.folder());
  EXPECT_FALSE(home.store({2}, {progress}) || home.store_settings(write_settings(settings)));
  LoadReport report;
  const SaveSlots saves = Home(scratch.folder()).load_saves(report);
  EXPECT_TRUE(!saves.at({1}).progress && !saves.at({3}).progress);
  EXPECT_EQ(saves.at({2}).progress, progress);
  EXPECT_EQ(Home(scratch.folder()).load_settings(report), settings);
  EXPECT_THAT(report.faults, IsEmpty());
}

TEST(Home, ADamagedFileFallsBackIsKeptAndIsToldOfOnce) {
  for (const char* name : {"progress.json", "puzzle.json"}) {
    for (int damage = 0; damage < 3; ++damage) {
      const Scratch scratch;
      Home home(scratch.folder());
      for (const int n : {1, 2}) home.store({1}, numbered(n));
      const std::string whole = text_of(scratch.folder() / name);
      const std::string broken = std::array{std::string(), std::string(whole.size(), '\0'),
                                            whole.substr(0, whole.size() / 2)}[damage];
      scratch.write(name, broken);
      LoadReport report;
      const Save save = loaded(scratch.folder(), report);
      EXPECT_EQ(save.progress.value().sol[0] + number_of_puzzle(save), 3);
      EXPECT_EQ(text_of(scratch.folder() / fmt::format("{}.damaged-1", name)), broken);
      loaded(scratch.folder(), report);
      EXPECT_THAT(report.messages, ElementsAre(Message::fell_back));
    }
  }
}

TEST(Home, ASlotWithAFileFromANewerGameIsLeftAsItIs) {
  for (const char* name : {"progress.json", "puzzle.json"}) {
    const Scratch scratch;
    Home(scratch.folder()).store({1}, numbered(1));
    scratch.write(name, R"({"version": 99})");
    const std::string before =
        text_of(scratch.folder() / "progress.json") + text_of(scratch.folder() / "puzzle.json");
    LoadReport report;
    Home home(scratch.folder());
    EXPECT_TRUE(home.load_saves(report).at({}).is_locked);
    home.store({1}, numbered(2));
    EXPECT_THAT(report.messages, ElementsAre(Message::too_new));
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
  LoadReport report;
  EXPECT_EQ(Home(scratch.folder()).load_settings(report),
            (Settings{.recall = true, .rumble = false, .bindings = {{"pad.hint", "pad.LS"}}}));
  ASSERT_EQ(report.faults.size(), 2);
  EXPECT_THAT(report.faults[1].cause, HasSubstr("\"text_size\" must be 100,"));
  EXPECT_EQ(text_of(scratch.folder() / "settings.json.damaged-1"), text);
}

TEST(Home, AWriteThatFailsAtAnyStageIsReportedAndLosesNothing) {
  // A full folder in a file's place stops it being opened, or being renamed to.
  for (const char* blocked : {"progress.json.previous.new", "progress.json.previous", "progress.json.new",
                              "puzzle.json.previous.new", "puzzle.json.previous", "puzzle.json.new"}) {
    const Scratch scratch;
    Home home(scratch.folder());
    home.store({1}, numbered(1));
    scratch.write(fmt::format("{}/in the way", blocked), "");
    EXPECT_TRUE(home.store({1}, numbered(2))) << blocked;
    EXPECT_EQ(number_of_puzzle(loaded(scratch.folder())), 1) << blocked;
    std::filesystem::remove_all(scratch.folder() / blocked);
    EXPECT_FALSE(home.store({1}, numbered(2)));
    EXPECT_EQ(number_of_puzzle(loaded(scratch.folder())), 2) << blocked;
  }
}

TEST(Home, AFullDiskLosesNothing) {
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  for (const rlim_t room : {0, 100, 400}) {
    const Scratch scratch;
    Home home(scratch.folder());
    home.store({1}, numbered(1));
    Save large = numbered(2);
    large.progress.value().known.resize(100, "WORD");
    const rlimit full{room, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    const std::optional<Fault> fault = home.store({1}, large);
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_TRUE(fault);
    EXPECT_EQ(loaded(scratch.folder()).progress.value().sol[0], 1);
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
      LoadReport report;
      Home home(scratch.folder());
      home.load_saves(report);
      for (int n = last + 1; !home.store({1}, numbered(n)) && write(finished[1], &n, sizeof n) > 0;) ++n;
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

    LoadReport report;
    const Save save = loaded(scratch.folder(), report);
    ASSERT_THAT(report.messages, IsEmpty());
    ASSERT_GE(std::min<std::int64_t>(save.progress.value().sol[0], number_of_puzzle(save)), last);
    last = save.progress.value().sol[0];
  }
}

TEST(HomeLock, ASecondGameIsRefusedAndWritesNothingUntilTheFirstIsKilled) {
  const Scratch scratch;
  const std::string home = scratch.path("home");
  const std::string steps = scratch.write("steps.txt", "choose begin\nsay OPEN DOOR");
  std::array<int, 2> locked{};
  ASSERT_EQ(pipe(locked.data()), 0);
  const pid_t first = fork();
  if (first == 0) {
    const HomeLock lock(to_path(home));
    if (write(locked[1], "!", 1) == 1) pause();
    _exit(1);
  }
  char sign = 0;
  ASSERT_EQ(read(locked[0], &sign, 1), 1);

  const Outcome second = run_with({"--home", home, "run", "title", steps});
  const Outcome beside = run_with({"--home", home, "solve", "waking"});
  kill(first, SIGKILL);
  waitpid(first, nullptr, 0);
  EXPECT_NE(second.status, Exit::done);
  EXPECT_THAT(second.errors, HasSubstr("already running"));
  EXPECT_THAT(list_files(to_path(home), ".json"), IsEmpty());
  EXPECT_EQ(beside.status, Exit::done);
  EXPECT_EQ(run_with({"--home", home, "run", "title", steps}).status, Exit::done);
}

}  // namespace
}  // namespace rephrased
