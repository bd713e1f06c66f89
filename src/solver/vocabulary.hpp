// The commands that are worth trying in a level.
#pragma once

#include <vector>

#include "solver/limits.hpp"
#include "world/world.hpp"

namespace rephrased {

struct Vocabulary {
  Vocabulary(const Rules& rules, const Limits& limits);

  // Those that a thing or a listener has, or could come to have.
  std::vector<WordId> live_nouns;
  // Any one of these ends the last command and does no more.
  std::vector<WordId> idle_nouns;
  std::vector<WordId> verbs;  // Those that mark come first.
  // By word: whether it answers when it is drawn.
  std::vector<bool> is_drawable;
};

}  // namespace rephrased
