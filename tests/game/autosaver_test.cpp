#include "game/saving/autosaver.hpp"

#include <clocale>

#include "base/text.hpp"
#include "saves/formats.hpp"
#include "support/played_home.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"
#include "support/trials.hpp"

namespace rephrased {
namespace {

Json run_from_title(const Scratch& scratch, const std::string& home, std::string steps,
                    std::vector<std::string> more = {}) {
  std::ranges::replace(steps, ';', '\n');
  more.insert(more.end(), {"--home", home, "run", "title", scratch.write("steps.txt", steps)});
  const Outcome outcome = run_with(more);
  EXPECT_EQ(outcome.status, Exit::done) << outcome.errors;
  return Json::parse(outcome.out);
}

int moves_saved_in(const Scratch& home) {
  LoadReport report;
  return Game(shipped(), Home(home.folder(), Access::read).load_saves(report), {}).view().moves();
}

TEST(Autosaver, APuzzleIsTakenUpWhereItWasQuitAndRewindsPastThat) {
  const Scratch scratch;
  const std::string home = scratch.path("Алёшö 名");
  ASSERT_EQ(std::system(fmt::format("localedef -i de_DE -f UTF-8 {}", scratch.path("de_DE.UTF-8")).c_str()),
            0);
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

TEST(Autosaver, SavesAfterEachSentenceWithNoQuittingOnItsOwnThread) {
  const Scratch scratch;
  Faults faults;
  std::uint64_t at_rest = 0;
  {
    Autosaver autosaver(scratch.folder(), faults, RunOn::thread);
    TestGame s(autosaver.open_game(shipped(), nullptr));
    s.after_tick = [&] { autosaver.after_tick(s.game); };
    at_rest = hash_of(s.choose("begin").play("say OPEN DOOR").world());
  }
  EXPECT_EQ(hash_of(Autosaver(scratch.folder(), faults).open_game(shipped(), nullptr).world()), at_rest);
}

TEST(Autosaver, ComesBackIntoThePalaceWithTheLevelWaitingOutside) {
  const Scratch scratch;
  run_from_title(scratch, scratch.path("home"), "tap F; say OPEN DOOR; tap Tab; wait 1");
  EXPECT_EQ(run_from_title(scratch, scratch.path("home"), "tap F")["level"], "palace");
  EXPECT_EQ(run_from_title(scratch, scratch.path("home"), "tap F; tap Tab; wait 1")["things"][0]["statuses"],
            Json{"open"});
}

TEST(Autosaver, AFailedWriteIsToldAndMadeGoodLater) {
  const Scratch scratch;
  Faults faults;
  Autosaver autosaver(scratch.folder(), faults);
  TestGame s(autosaver.open_game(shipped(), nullptr));
  s.after_tick = [&] { autosaver.after_tick(s.game); };
  scratch.write("progress.json.new/in the way", "");
  s.choose("begin").play("say OPEN DOOR");
  EXPECT_THAT(s.game.messages(), ElementsAre(Message::write_failed));
  EXPECT_EQ(faults.size(), 1);
  std::filesystem::remove_all(scratch.folder() / "progress.json.new");
  s.play("wait 4");
  EXPECT_EQ(moves_saved_in(scratch), 1);
}

TEST(Autosaver, TheLastSaveIsTriedAgainAndQuitSaysWhenNothingIsBeingSaved) {
  const Scratch scratch;
  Faults faults;
  Autosaver autosaver(scratch.folder(), faults);
  TestGame s(autosaver.open_game(shipped(), nullptr));
  s.after_tick = [&] { autosaver.after_tick(s.game); };
  const auto about_quitting = [&s] { return menu_page(s.game, Screen::pause, 0).rows.back().about; };
  s.choose("begin");
  EXPECT_EQ(about_quitting(), shipped().texts("about.quit"));
  scratch.write("progress.json.new/in the way", "");
  s.play("say OPEN DOOR");
  EXPECT_EQ(about_quitting(), shipped().texts("about.quit_unsaved"));
  std::filesystem::remove_all(scratch.folder() / "progress.json.new");
  autosaver.finish(s.game);
  EXPECT_EQ(moves_saved_in(scratch), 1);
}

TEST(Snapshot, AnyMomentOfRandomPlayComesBackWithTheSameFutureAndTheSamePast) {
  for (int seed = 1; seed <= 40; ++seed) {
    const SharedLevel level = random_puzzle_level(seed);
    Puzzle played(rules_for(shipped(), level->level));
    RandomIntents random_intents(played.rules(), Random(seed));
    for (int tick = 0; tick < 1500 + seed * 7; ++tick) played.step(random_intents.next(played.world()));

    const StoredPuzzle stored = read_puzzle(write_puzzle(take_snapshot(played, *level).encode()));
    Puzzle resumed(rules_for(shipped(), level->level));
    ASSERT_TRUE(resume_puzzle(resumed, stored, *level)) << seed;
    for (int tick = 0; tick < 200; ++tick) {
      const Intent intent = random_intents.next(played.world());
      played.step(intent);
      resumed.step(intent);
    }
    do {
      ASSERT_EQ(hash_of(resumed.world()), hash_of(played.world())) << seed;
      ASSERT_EQ(resumed.moves(), played.moves()) << seed;
    } while (played.rewind() && resumed.rewind());
  }
}

// So many drawn sentences, each of which changes every rock.
Puzzle after_sentences(const LevelFile& level, int count) {
  Puzzle puzzle(rules_for(level));
  for (int i = 0; i < count; ++i) {
    for (const char* name : {"ROCK", i % 2 == 0 ? "DIRTY" : "CLEAN"}) puzzle.step({.drawn = word(name)});
    while (!can_act(puzzle.rules(), puzzle.world())) puzzle.step({.hurry = true});
  }
  return puzzle;
}

TEST(Snapshot, KeepsTheLastTwoHundredSteps) {
  const SharedLevel level = level_of(meadow, "thing = [{noun = 'ROCK', at = [3, 1]}]");
  EXPECT_EQ(take_snapshot(after_sentences(*level, 230), *level).encode().worlds.size(), 201);
}

TEST(Snapshot, OfTenThousandThingsKeepsFewerStepsAndGoesOnSaving) {
  LevelPlan plan = bare_plan(std::vector(101, std::string(101, '1')));
  for (int i = 0; i < 10'000; ++i)
    plan.furniture.push_back({"thing", {{"noun", "ROCK"}, {"at", Cell{i % 100, 1 + i / 100}}}});
  Faults faults;
  const SharedLevel level = build_level(plan, "large.toml", shipped(), faults);
  const Puzzle played = after_sentences(*level, 45);
  const StoredPuzzle stored = take_snapshot(played, *level).encode();
  const std::string text = write_puzzle(stored);
  EXPECT_LT(text.size(), (saved_steps_mib + 1) << 20);
  EXPECT_GT(stored.worlds.size(), 3);
  Puzzle resumed(rules_for(*level));
  ASSERT_TRUE(resume_puzzle(resumed, read_puzzle(text), *level));
  EXPECT_EQ(hash_of(resumed.world()), hash_of(played.world()));
  EXPECT_EQ(resumed.moves(), 45);
}

}  // namespace
}  // namespace rephrased
