// Random words, things and levels, from a seed.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/hash.hpp"
#include "support/test_game.hpp"

namespace rephrased {

template <class List>
auto one_of(Random& random, const List& list) {
  return list[random.below(static_cast<int>(std::size(list)))];
}

const std::vector<WordId>& all_nouns();
// All but IS.
const std::vector<WordId>& spoken_verbs();
// A noun that things in a level can have.
WordId random_kind(Random& random);
// One table of a level's `thing` list. `more` is further keys, each after a comma.
Furniture random_thing(Random& random, WordId noun, Cell cell);
// Bare ground, from the top left to a goal at the bottom right.
LevelPlan bare_plan(const std::vector<std::string>& rows, bool has_quill = true);
// Six cells square, uneven and crowded with things of every kind and state.
SharedLevel random_jumble(Random& random);

}  // namespace rephrased
