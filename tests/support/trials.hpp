// Small random puzzles, and a player with no idea.
#pragma once

#include "support/chance.hpp"

namespace rephrased {

// One or two obstacles in a row, among random things, with words that may or may not get Sol past them.
LevelPlan random_puzzle(Random& random);
SharedLevel random_puzzle_level(int seed);

// What a player might do in one tick: the stick is held for a while, and buttons are pressed at random.
class RandomIntents {
public:
  RandomIntents(const Rules& rules, Random random);
  Intent next(const World& world);

private:
  Random random_;
  std::vector<WordId> nouns_;
  std::vector<WordId> verbs_;
  Heading move_;
};

// How many random puzzles a test tries. REPHRASED_LEVELS=500 gives the whole sample.
int sample_size();

}  // namespace rephrased
