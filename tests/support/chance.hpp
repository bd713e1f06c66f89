// Random words, things and levels, from a seed.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/hash.hpp"
#include "support/sitting.hpp"

namespace rephrased {

template <class List>
auto one_of(Dice& dice, const List& list) {
  return list[dice.below(static_cast<int>(std::size(list)))];
}

const std::vector<WordId>& all_nouns();
// All but IS.
const std::vector<WordId>& spoken_verbs();
// A noun that things in a level can have.
WordId random_kind(Dice& dice);
// One table of a level's `thing` list. `more` is further keys, each after a comma.
std::string random_thing(Dice& dice, WordId noun, Cell cell, std::string_view more = "");
// Six cells square, uneven and crowded with things of every kind and state.
SharedLevel random_jumble(Dice& dice);

}  // namespace rephrased
