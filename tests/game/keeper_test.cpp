#include "game/keeper.hpp"

#include <clocale>
#include <nlohmann/json.hpp>

#include "app/background_courier.hpp"
#include "base/text.hpp"
#include "saves/formats.hpp"
#include "support/scratch.hpp"
#include "support/sitting.hpp"
#include "support/trials.hpp"

namespace rephrased {
namespace {

using Json = nlohmann::json;

Path fixture(const char* name) {
  return project_folder() / "tests" / "fixtures" / name;
}

Json run_from_title(const Scratch& scratch, const std::string& home, std::string steps,
                    std::vector<std::string> more = {}) {
  std::ranges::replace(steps, ';', '\n');
  more.insert(more.end(), {"--home", home, "run", "title", scratch.write("steps.txt", steps)});
  const Outcome outcome = run_with(more);
  EXPECT_EQ(outcome.status, Exit::done) << outcome.errors;
  return Json::parse(outcome.out);
}

TEST(Keeper, APuzzleIsTakenUpWhereItWasQuitAndRewindsPastThat) {
  const Scratch scratch;
  const std::string home = scratch.path("Алёшö 名");
  ASSERT_EQ(std::system(concat("localedef -i de_DE -f UTF-8 ", scratch.path("de_DE.UTF-8")).c_str()), 0);
  setenv("LOCPATH", to_text(scratch.folder()).c_str(), 1);
  const std::locale usual = std::locale::global(std::locale("de_DE.UTF-8"));

  const Json quit = run_from_title(scratch, home,
                                   "tap pad.A; say OPEN DOOR; use 10 2; say REPAIR DOOR; say OPEN DOOR; walk "
                                   "4 3; wait 0.5; tap pad.Menu; tap pad.Up; tap pad.A");
  const Json title = run_from_title(scratch, home, "");
  const Json rewound = run_from_title(scratch, home, "tap pad.A; rewind; rewind");
  std::locale::global(usual);

  EXPECT_EQ(title["menu"]["rows"][0], "continue");
  EXPECT_EQ(title["hash"], quit["hash"]);
  EXPECT_EQ(quit["things"][0]["statuses"], Json{"open"});
  EXPECT_EQ(rewound["things"][0]["statuses"], Json{"broken"});
}

TEST(Keeper, SavesAfterEachSentenceWithNoQuittingOnItsOwnThread) {
  const Scratch scratch;
  Faults faults;
  std::uint64_t at_rest = 0;
  {
    Keeper keeper(scratch.folder(), faults, std::make_unique<BackgroundCourier>());
    Sitting s(keeper.open_game(shipped(), nullptr));
    s.after_tick = [&] { keeper.after_tick(s.game); };
    at_rest = hash_of(s.choose("begin").play("say OPEN DOOR").world());
  }
  EXPECT_EQ(hash_of(Keeper(scratch.folder(), faults).open_game(shipped(), nullptr).world()), at_rest);
}

TEST(Keeper, ComesBackIntoThePalaceWithTheLevelWaitingOutside) {
  const Scratch scratch;
  run_from_title(scratch, scratch.path("home"), "tap F; say OPEN DOOR; tap Tab; wait 1");
  EXPECT_EQ(run_from_title(scratch, scratch.path("home"), "tap F")["level"], "palace");
  EXPECT_EQ(run_from_title(scratch, scratch.path("home"), "tap F; tap Tab; wait 1")["things"][0]["statuses"],
            Json{"open"});
}

TEST(Keeper, AFailedWriteIsToldAndMadeGoodLater) {
  const Scratch scratch;
  Faults faults;
  Keeper keeper(scratch.folder(), faults);
  Sitting s(keeper.open_game(shipped(), nullptr));
  s.after_tick = [&] { keeper.after_tick(s.game); };
  scratch.write("progress.json.new/in the way", "");
  s.choose("begin").play("say OPEN DOOR");
  EXPECT_THAT(s.game.tidings(), ElementsAre(Tiding::write_failed));
  EXPECT_EQ(faults.size(), 1);
  std::filesystem::remove_all(scratch.folder() / "progress.json.new");
  s.play("wait 4");
  EXPECT_EQ(Keeper(scratch.folder(), faults).open_game(shipped(), nullptr).moves(), 1);
}

TEST(Keeper, AChangedLevelOrWordStartsAfreshAndSaysSoButAnotherWordDoesNot) {
  const auto after = [](const std::string& file, const std::string& text) {
    const Scratch scratch;
    run_from_title(scratch, scratch.path("home"), "tap F; say OPEN DOOR");
    scratch.write("mod/" + file, text);
    const Json state = run_from_title(scratch, scratch.path("home"), "", {"--mod", scratch.path("mod")});
    return concat(state["moves"].dump(), " ", state["news"].dump(), " ", state["known"].size());
  };
  EXPECT_EQ(after("levels/waking.toml", level_text("11")), "0 \"puzzle_lost\" 2");
  EXPECT_EQ(after("verbs/open.lua", text_of(shipped().folder / "verbs/wet.lua")), "0 \"puzzle_lost\" 2");
  EXPECT_EQ(after("verbs/wet.lua", text_of(shipped().folder / "verbs/open.lua")), "1 null 2");
}

TEST(Keeper, TheFirstReleasesFilesStillOpen) {
  const Scratch scratch;
  std::filesystem::copy(fixture("home-1"), scratch.folder() / "one");
  const Json old = run_from_title(scratch, scratch.path("one"), "tap F");
  EXPECT_EQ(old["level"], "still-water");
  EXPECT_EQ(old["orbital"], Json{"FREEZE"});
  EXPECT_TRUE(old["news"].is_null());
  const Progress migrated = read_progress(text_of(scratch.folder() / "one" / "progress.json"));
  EXPECT_THAT(migrated.known, testing::Contains("QUAKE"));
  EXPECT_THAT(migrated.solved, ElementsAre(testing::Key("waking"), testing::Key("what-was-broken")));

  std::filesystem::copy(fixture("home-2"), scratch.folder() / "two");
  const std::vector<std::string> mod{"--mod", to_text(fixture("mod"))};
  const Json now = run_from_title(scratch, scratch.path("two"), "", mod);
  EXPECT_EQ(now["laws"], Json{"TREE FLOAT"});
  EXPECT_EQ(now["things"][0]["height"], 3);
  EXPECT_TRUE(now["news"].is_null());
  EXPECT_EQ(run_from_title(scratch, scratch.path("two"), "tap F; rewind; rewind; rewind",
                           mod)["things"][0]["height"],
            1);
  std::vector<std::string> complaints;
  EXPECT_EQ(read_settings(text_of(fixture("home-2") / "settings.json"), complaints),
            (Settings{.captions = true, .text_size = 150, .bindings = {{"keyboard.jump", "J"}}}));
  EXPECT_THAT(complaints, IsEmpty());
}

TEST(Snapshot, AnyMomentOfRandomPlayComesBackWithTheSameFutureAndTheSamePast) {
  for (int seed = 1; seed <= 40; ++seed) {
    const SharedLevel level = random_puzzle_level(seed);
    Puzzle played(rules_for(shipped(), level->level));
    Fumbler fumbler(played.rules(), Dice(seed));
    for (int tick = 0; tick < 1500 + seed * 7; ++tick) played.step(fumbler.next(played.world()));

    const Save save = Snapshot{&shipped(),
                               {},
                               level,
                               played.checkpoint(),
                               played.world(),
                               played.history(),
                               played.moves_by_step()}
                          .to_save();
    Puzzle resumed(rules_for(shipped(), level->level));
    ASSERT_TRUE(resume_puzzle(resumed, read_puzzle(write_puzzle(save.puzzle.value())), *level, shipped()))
        << seed;
    for (int tick = 0; tick < 200; ++tick) {
      const Intent intent = fumbler.next(played.world());
      played.step(intent);
      resumed.step(intent);
    }
    do {
      ASSERT_EQ(hash_of(resumed.world()), hash_of(played.world())) << seed;
      ASSERT_EQ(resumed.moves(), played.moves()) << seed;
    } while (played.rewind() && resumed.rewind());
  }
}

TEST(Snapshot, KeepsTheLastTwoHundredSteps) {
  Sitting s(shipped().campaign.levels.front().level);
  for (int i = 0; i < 230; ++i) s.play("reset");
  EXPECT_EQ(s.game.snapshot().to_save().puzzle.value().worlds.size(), 201);
}

}  // namespace
}  // namespace rephrased
