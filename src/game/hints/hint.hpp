// A hint as the player gets it, after the nudge, in three steps: the thing glows, the verb shows, the whole
// sentence shows.
#pragma once

#include <string>
#include <vector>

#include "game/hints/hint_finder.hpp"

namespace rephrased {

inline constexpr int last_hint_step = 3;

struct Hint {
  Advice advice;
  int step = 1;  // 0 for the nudge.
  std::string text;
  std::vector<ThingId> things;  // These and the next glow.
  std::vector<Footing> places;
  std::vector<Footing> rings;  // Where to stand.
  bool is_lesson = false;      // It tells the rules of a level that was skipped.
};

// It goes a step further than `before`, if that was about the same move.
Hint hint_from(Advice advice, const std::optional<Hint>& before, const Rules& rules, const World& world,
               const Texts& texts);

}  // namespace rephrased
