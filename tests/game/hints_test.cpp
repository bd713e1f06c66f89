// Hints, from whatever state the player is in.
#include <set>
#include <thread>

#include "app/background_counsel.hpp"
#include "bot/rehearsal.hpp"
#include "bot/script.hpp"
#include "bot/staging.hpp"
#include "support/trials.hpp"

namespace rephrased {
namespace {

constexpr std::string_view stump = "1111133 1111133 1111133";
constexpr std::string_view stump_keys =
    "voice = ['BURN']\nthing = [{id = 'tree', noun = 'TREE', at = [4, 1]}]\n"
    "altar = [{at = [0, 0], slots = [['carved TREE', 'carved IS', '']]}]\nstone = [{word = 'ROCK', at = [1, "
    "2]}]";

const Hint& hint_of(const Sitting& s) {
  return s.game.hint().value();
}

TEST(Hint, ItComesInThreeSteps) {
  Sitting s(stump, stump_keys);
  EXPECT_THAT(hint_of(s.play("hint")).things, ElementsAre(s.id("tree")));
  EXPECT_THAT(hint_of(s).text, testing::Not(HasSubstr("IS")));
  EXPECT_EQ(hint_of(s.play("hint")).text, "Try a law with IS in it.");
  EXPECT_EQ(hint_of(s.play("hint")).text, "Make the law TREE IS ROCK. First, take ROCK.");
  EXPECT_THAT(hint_of(s.play("take 1 2; hint")).text, HasSubstr("Make the law TREE IS ROCK."));
  EXPECT_FALSE(s.play("put 2 0").game.hint());
  EXPECT_THAT(hint_of(s.play("hint")).text, HasSubstr("The way is open"));
}

TEST(Hint, ADeadEndIsNamedAndOneRewindLeavesIt) {
  Sitting s(stump, stump_keys);
  s.play("take 1 2; say TREE BURN; put 2 0; take 2 0; hint");
  EXPECT_EQ(hint_of(s).text,
            "There is no way on from here. Rewind goes back 3 steps, to where there was one.");
  EXPECT_FALSE(s.play("rewind").thing("tree").gone);
  EXPECT_NE(s.world().sol.stone, no_stone);
}

TEST(Hint, ItUsesOnlyWordsThatThePlayerHasMet) {
  Sitting s("1111111", "voice = ['OPEN']\nthing = [{id = 'door', noun = 'DOOR', at = [5, 0]}]");
  EXPECT_THAT(hint_of(s.play("hint")).text,
              testing::AllOf(HasSubstr("have not met"), testing::Not(HasSubstr("DOOR"))));
  EXPECT_THAT(hint_of(s.play("hint; hint")).text,
              testing::AllOf(HasSubstr("The word is DOOR"), testing::Not(HasSubstr("OPEN"))));
  EXPECT_THAT(hint_of(s).things, ElementsAre(s.id("door")));
  EXPECT_EQ(hint_of(s.play("walk 4 0; hint; hint; hint")).text, "Say DOOR OPEN.");
}

TEST(Hint, ItComesFromAnotherThreadWhileTheGameGoesOn) {
  Sitting s(stump, stump_keys);
  const auto counsel = std::make_shared<BackgroundCounsel>(shipped());
  // A level that would take long to study is dropped at once.
  const Sitting earlier(
      stump,
      "thing = [{noun = 'ROCK', at = [1, 1]}, {noun = 'TREE', at = [2, 1]}, {noun = 'DOOR', at = [3, 2]}]");
  counsel->enter(earlier.game.level(), earlier.world());
  s.game.take_counsel(counsel);
  for (s.play("tap H"); s.game.awaits_hint(); std::this_thread::yield()) s.hands.wait();
  EXPECT_THAT(hint_of(s).things, ElementsAre(s.id("tree")));
}

// Does what the hint says. A try that leads nowhere is made on a copy, as a player would rewind it.
bool follow(Sitting& s) {
  const Plan plan = hint_of(s).advice.plan;
  for (const Staging& staging : stagings_of(s.game, plan)) {
    for (int delay = 0; delay <= staging.longest_delay; delay += delay_step) {
      const std::string steps = staging.approach + wait_step(delay) + staging.act + "hint\n";
      Game trial = s.game;
      Hands hands(trial);
      if (play_script(hands, {steps})) continue;
      const Advice& next = trial.hint().value().advice;
      if (!trial.world().won && (next.kind != Advice::Kind::plan || next.plan.moves >= plan.moves)) continue;
      return s.refusal(steps).empty();
    }
  }
  return false;
}

void fumble(Sitting& s, Dice& dice) {
  const Level& level = s.game.rules().level;
  const auto name = [](WordId word) { return shipped().words.name_of(word); };
  for (int left = 2 + dice.below(6); left > 0; --left) {
    const Fixture fixture =
        s.game.rules().fixtures().empty() ? Fixture{} : one_of(dice, s.game.rules().fixtures());
    const Cell cell = s.game.rules().fixtures().empty() ? Cell{} : s.game.rules().place_of(fixture).cell;
    s.refusal(concat("walk ", dice.below(level.ground.width() - 1), " ", dice.below(3)));
    if (dice.chance(0.5F)) s.refusal(concat("use ", cell.x, " ", cell.y));
    if (!level.voice->empty())
      s.refusal(
          concat("say ", name(one_of(dice, level.things).thing.noun), " ", name(one_of(dice, *level.voice))));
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
    Sitting s(random_puzzle_level(seed));
    s.game = Game(shipped(), s.game.level(), all_words);
    // Only levels that `check` would accept: the rest may need a quicker hand than hints can ask for.
    Solver solver(s.game.rules(), {.states = 30'000});
    if (rehearse(s.game, solver, to_ticks(2)).verdict != Verdict::solved) continue;
    Dice dice(seed);
    fumble(s, dice);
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
    Sitting s(meadow,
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
    Dice dice(seed);
    const std::shared_ptr<const Rules> rules = rules_for(shipped(), random_jumble(dice)->level);
    World world = begin(*rules);
    Fumbler fumbler(*rules, dice);
    History history;
    std::vector<World> kept;
    for (int tick = 0; tick < 6000; ++tick) {
      if (tick % 150 == 0) history.push(kept.emplace_back(world));
      step(*rules, world, fumbler.next(world));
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
