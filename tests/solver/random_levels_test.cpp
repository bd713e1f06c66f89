// The solver, held from both sides: the bot wins what it calls solved, and no fumbling wins what it calls
// impossible.
#include <set>

#include "base/text.hpp"
#include "bot/plan_player.hpp"
#include "support/trials.hpp"

namespace rephrased {
namespace {

bool is_won_by_fumbling(const Rules& rules, int seed) {
  const World start = begin(rules);
  for (int attempt = 0; attempt < 12; ++attempt) {
    World world = start;
    RandomIntents random_intents(rules, Random(seed, attempt));
    for (int tick = 0; tick < to_ticks(150) && !world.won; ++tick)
      step(rules, world, random_intents.next(world));
    if (world.won) return true;
  }
  return false;
}

struct Tally {
  std::array<int, 3> verdicts{};
  int long_solutions = 0;
  int fumbled = 0;
  std::set<std::string> verbs;

  void add(const Solution& solution) {
    ++verdicts[index_of(solution.verdict)];
    long_solutions += solution.moves.size() > 1 ? 1 : 0;
    for (const std::string& move : solution.moves) verbs.emplace(split(split_words(move).at(1), ',').front());
    std::erase_if(verbs,
                  [](const std::string& name) { return !shipped().words.lexicon.is_verb(word(name)); });
  }
};

TEST(RandomLevels, TheBotWinsTheSolvedAndNoRandomPlayerTheImpossible) {
  const int size = sample_size();
  Tally tally;
  for (int seed = 0; seed < size; ++seed) {
    TestGame s(random_puzzle_level(seed));
    Solver solver(s.game.rules(), {.states = 30'000});
    const Solution solution = play_plans(s.game, solver);
    tally.add(solution);
    const bool is_fumbled = is_won_by_fumbling(s.game.rules(), seed);
    tally.fumbled += is_fumbled ? 1 : 0;
    EXPECT_FALSE(is_fumbled && solution.verdict == Verdict::impossible) << seed;
    if (solution.verdict == Verdict::solved) EXPECT_TRUE(s.play(solution.script).world().won) << seed;
  }

  const auto [solved, impossible, unknown] = tally.verdicts;
  std::cout << solved << " solved (" << tally.long_solutions << " in several moves, with "
            << tally.verbs.size() << " verbs), " << impossible << " impossible, " << unknown
            << " unknown; fumbling won " << tally.fumbled << '\n';
  EXPECT_GE(std::min(solved, impossible), size * 3 / 10);
  EXPECT_GE(tally.long_solutions, size / 10);
  EXPECT_LE(unknown, size / 20);
  EXPECT_GE(tally.fumbled, solved / 3) << "a random player who never wins would prove nothing";
  EXPECT_GE(tally.verbs.size(), size < 500 ? 12 : 24) << testing::PrintToString(tally.verbs);
}

}  // namespace
}  // namespace rephrased
