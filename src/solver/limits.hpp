// What a search may use, and how far it may go.
#pragma once

#include <algorithm>
#include <atomic>
#include <vector>

#include "language/word.hpp"

namespace rephrased {

// A level with no more states than this gets exact hints, and can be proved by `check`.
inline constexpr std::size_t most_level_states = 200'000;

struct Limits {
  std::size_t states = 1'000'000;  // Which bounds the work too, as budget.hpp has it.
  std::vector<WordId> without;     // Sol cannot draw, wake or carry these.
  bool without_drawing = false;
  bool is_best_first = false;                    // Any win will do, and nothing is proved impossible.
  const std::atomic<bool>* cancelled = nullptr;  // From another thread.

  bool forbids(WordId word) const { return std::ranges::count(without, word) > 0; }
};

}  // namespace rephrased
