// Hints, from whatever state the player is in.
#include <set>
#include <thread>

#include "bot/plan_player.hpp"
#include "bot/plan_scripts.hpp"
#include "bot/script.hpp"
#include "support/trials.hpp"

namespace rephrased {
namespace {

constexpr std::string_view stump = "1111133 1111133 1111133";
constexpr std::string_view stump_keys =
    "voice = ['BURN']\nthing = [{id = 'tree', noun = 'TREE', at = [4, 1]}]\n"
    "altar = [{at = [0, 0], slots = [['carved TREE', 'carved IS', '']]}]\nstone = [{word = 'ROCK', at = [1, "
    "2]}]";

const Hint& hint_of(const TestGame& s) {
  return s.game.view().hint().value();
}

TEST(Hint, ItComesInThreeSteps) {
  TestGame s(stump, stump_keys);
  EXPECT_THAT(hint_of(s.play("hint")).things, ElementsAre(s.id("tree")));
  EXPECT_THAT(hint_of(s).text, testing::Not(HasSubstr("IS")));
  EXPECT_EQ(hint_of(s.play("hint")).text, "Try a law with IS in it.");
  EXPECT_EQ(hint_of(s.play("hint")).text, "Make the law TREE IS ROCK. First, take ROCK.");
  EXPECT_THAT(hint_of(s.play("take 1 2; hint")).text, HasSubstr("Make the law TREE IS ROCK."));
  EXPECT_FALSE(s.play("put 2 0").game.view().hint());
  EXPECT_THAT(hint_of(s.play("hint")).text, HasSubstr("The way is open"));
}

TEST(Hint, ANudgeComesOnceAndTheThreeStepsFollowIt) {
  TestGame s(stump, fmt::format("nudge = 'A tree is no step.'\n{}", stump_keys));
  EXPECT_EQ(hint_of(s.play("hint")).text, "A tree is no step.");
  EXPECT_THAT(hint_of(s).things, IsEmpty());
  EXPECT_THAT(hint_of(s.play("hint")).things, ElementsAre(s.id("tree")));
  EXPECT_THAT(hint_of(s.play("hint; hint")).text, HasSubstr("Make the law TREE IS ROCK."));
  EXPECT_THAT(hint_of(s.play("take 1 2; put 2 0; hint")).text, HasSubstr("The way is open"));
}

TEST(Hint, ADeadEndIsNamedAndOneRewindLeavesIt) {
  TestGame s(stump, stump_keys);
  s.play("take 1 2; say TREE BURN; put 2 0; take 2 0; hint");
  EXPECT_EQ(hint_of(s).text,
            "There is no way on from here. Rewind goes back 3 steps, to where there was one.");
  EXPECT_FALSE(s.play("rewind").thing("tree").gone);
  EXPECT_NE(s.world().sol.stone, no_stone);
}

TEST(Hint, ItUsesOnlyWordsThatThePlayerHasMet) {
  TestGame s("1111111", "voice = ['OPEN']\nthing = [{id = 'door', noun = 'DOOR', at = [5, 0]}]");
  EXPECT_THAT(hint_of(s.play("hint")).text,
              testing::AllOf(HasSubstr("have not met"), testing::Not(HasSubstr("DOOR"))));
  EXPECT_THAT(hint_of(s.play("hint; hint")).text,
              testing::AllOf(HasSubstr("The word is DOOR"), testing::Not(HasSubstr("OPEN"))));
  EXPECT_THAT(hint_of(s).things, ElementsAre(s.id("door")));
  EXPECT_EQ(hint_of(s.play("walk 4 0; hint; hint; hint")).text, "Say DOOR OPEN.");
}

TEST(Hint, ItComesFromAnotherThreadWhileTheGameGoesOn) {
  TestGame s(stump, stump_keys);
  s.game.find_hints_on(RunOn::thread);
  for (s.play("tap H"); s.game.view().awaits_hint(); std::this_thread::yield()) s.input.wait();
  EXPECT_THAT(hint_of(s).things, ElementsAre(s.id("tree")));
}

TEST(Hint, InALevelTooLargeToSearchItAnswersWithinItsWorkAndTheSearchGoesOn) {
  Random random(1);
  std::vector<std::string> rows(50, std::string(50, '1'));
  rows.back().back() = '9';
  LevelPlan plan = bare_plan(rows);
  for (int i = 0; i < 100; ++i)
    plan.furniture.push_back({"thing",
                              {{"noun", one_of(random, std::array{"ROCK", "TREE", "METAL"})},
                               {"at", Cell{2 + i % 10 * 4, 2 + i / 10 * 4}}}});
  Faults faults;
  const SharedLevel level = build_level(plan, "field.toml", shipped(), faults);
  const Puzzle puzzle(rules_for(*level));
  HintFinder finder(rules_for(*level), puzzle.world());
  EXPECT_EQ(finder.advise({puzzle.world(), {}, shipped().words.lexicon.ids()}).kind, Advice::Kind::thinking);
  const Work answered_at = finder.work();
  EXPECT_LT(answered_at, work_for_a_hint * 5 / 4);
  EXPECT_TRUE(finder.search_ahead());
  EXPECT_GT(finder.work(), answered_at);
}

// Does what the hint says. A try that leads nowhere is made on a copy, as a player would rewind it.
bool follow(TestGame& s) {
  const Plan plan = hint_of(s).advice.plan;
  for (const PlanScript& script : scripts_for(s.game, plan)) {
    for (int delay = 0; delay <= script.longest_delay; delay += delay_step) {
      const std::string steps = script.approach + wait_step(delay) + script.act + "hint\n";
      Game trial = s.game;
      BotInput input(trial);
      if (play_script(input, {steps})) continue;
      const Advice& next = trial.view().hint().value().advice;
      if (!trial.world().won && (next.kind != Advice::Kind::plan || next.plan.moves >= plan.moves)) continue;
      return s.refusal(steps).empty();
    }
  }
  return false;
}

void fumble(TestGame& s, Random& random) {
  const Level& level = s.game.rules().level;
  const auto name = [](WordId word) { return shipped().words.name_of(word); };
  for (int left = 2 + random.below(6); left > 0; --left) {
    const Fixture fixture =
        s.game.rules().fixtures().empty() ? Fixture{} : one_of(random, s.game.rules().fixtures());
    const Cell cell = s.game.rules().fixtures().empty() ? Cell{} : s.game.rules().place_of(fixture).cell;
    s.refusal(fmt::format("walk {} {}", random.below(level.ground.width() - 1), random.below(3)));
    if (random.chance(0.5F)) s.refusal(fmt::format("use {} {}", cell.x, cell.y));
    if (!level.voice->empty())
      s.refusal(fmt::format("say {} {}", name(one_of(random, level.things).thing.noun),
                            name(one_of(random, *level.voice))));
  }
}

TEST(Hint, FollowingThemFromAnyStateLeadsToTheGoal) {
  const int levels = sample_size();
  int followed = 0;
  int dead_ends = 0;
  Progress all_words;
  for (const std::string_view name : shipped().words.lexicon.names()) all_words.known.emplace_back(name);
  std::set seeds{76, 278};  // A way that is open only briefly, and one that needs a lucky return.
  for (int seed = 0; seed < levels; ++seed) seeds.insert(seed);
  for (const int seed : seeds) {
    TestGame s(random_puzzle_level(seed));
    s.game = Game(shipped(), s.game.level(), all_words);
    // Only levels that `check` would accept: the rest may need a quicker hand than hints can ask for.
    Solver solver(s.game.rules(), {.states = 30'000});
    if (play_plans(s.game, solver, to_ticks(2)).verdict != Verdict::solved) continue;
    Random random(seed);
    fumble(s, random);
    for (int asked = 0; asked < 40 && !s.world().won; ++asked) {
      const Advice::Kind kind = hint_of(s.play("hint; hint; hint")).advice.kind;
      if (kind == Advice::Kind::dead_end) {
        ++dead_ends;
        ASSERT_EQ(hint_of(s.play("rewind; hint")).advice.kind, Advice::Kind::plan) << seed;
      } else {
        ASSERT_EQ(kind, Advice::Kind::plan) << seed;
        ASSERT_TRUE(follow(s)) << seed << ": " << hint_of(s).text;
      }
    }
    EXPECT_TRUE(s.world().won) << seed << ": " << hint_of(s).text;
    ++followed;
  }
  std::cout << "followed in " << followed << " levels, out of " << dead_ends << " dead ends\n";
  EXPECT_GE(followed, levels / 3);
  EXPECT_GT(dead_ends, 0);
}

TEST(Rewind, ItAndResetWorkInMidWave) {
  for (const char* key : {"tap Z", "tap R"}) {
    TestGame s(meadow,
               "thing = [{id = 'rock', noun = 'ROCK', at = [6, 3]}]\nrune = [{word = 'FLOAT', at = [1, 0]}]");
    s.play("wake ROCK; tap F");
    ASSERT_TRUE(s.world().wave);
    s.play(key).play("wait 3");
    EXPECT_EQ(s.thing("rock").height, 1) << key;
    EXPECT_FALSE(s.world().held) << key;
  }
}

TEST(History, ItGivesBackEachWorldExactly) {
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const std::shared_ptr<const Rules> rules = rules_for(shipped(), random_jumble(random)->level);
    World world = begin(*rules);
    RandomIntents random_intents(*rules, random);
    History history;
    std::vector<World> kept;
    for (int tick = 0; tick < 6000; ++tick) {
      if (tick % 150 == 0) history.push(kept.emplace_back(world));
      step(*rules, world, random_intents.next(world));
    }
    for (; !kept.empty(); kept.pop_back()) {
      World popped = history.pop();
      for (int tick = 0; tick < 100; ++tick) {
        ASSERT_EQ(hash_of(popped), hash_of(kept.back())) << seed;
        for (World* each : {&popped, &kept.back()}) step(*rules, *each, {.move = {metre, metre}});
      }
    }
    EXPECT_TRUE(history.empty());
  }
}

}  // namespace
}  // namespace rephrased
