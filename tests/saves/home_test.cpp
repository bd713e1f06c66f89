#include "saves/home.hpp"

#include "support/scratch.hpp"
#include "support/sitting.hpp"

namespace rephrased {
namespace {

const Progress some_progress{
    "still-water", true, {"OPEN", "A_WORD_FROM_A_MOD"}, {"OPEN"}, {{"OPEN", {"waking"}}}};

TEST(Home, WhatIsStoredIsReadBack) {
  const Scratch scratch;
  Faults faults;
  Home(scratch.folder(), faults).store(some_progress, {.pad_trigger = true, .rumble = false}, faults);
  const Home home(scratch.folder(), faults);
  EXPECT_EQ(home.progress(), some_progress);
  EXPECT_EQ(home.settings(), (Settings{.pad_trigger = true, .rumble = false}));
  EXPECT_THAT(faults, IsEmpty());
}

TEST(Home, ADamagedFileIsReportedAndKept) {
  const Scratch scratch;
  scratch.write("progress.json", R"({"version": 1, "level": "wak)");
  Faults faults;
  Home(scratch.folder(), faults).store(some_progress, {}, faults);
  EXPECT_EQ(faults.size(), 1);
  std::vector<std::string> kept;
  for (const auto& entry : std::filesystem::directory_iterator(scratch.folder()))
    kept.push_back(text_of(entry.path()));
  EXPECT_THAT(kept, testing::Contains(R"({"version": 1, "level": "wak)"));
}

TEST(Home, AFileFromANewerGameIsLeftAsItIs) {
  const Scratch scratch;
  const std::string path = scratch.write("progress.json", R"({"version": 99})");
  Faults faults;
  Home(scratch.folder(), faults).store(some_progress, {}, faults);
  EXPECT_THAT(faults.at(0).cause, HasSubstr("newer"));
  EXPECT_EQ(text_of(to_path(path)), R"({"version": 99})");
}

}  // namespace
}  // namespace rephrased
