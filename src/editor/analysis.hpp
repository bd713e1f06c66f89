// What the solver can tell a designer about the level as it stands. Any one thread may work it out.
#pragma once

#include <atomic>

#include "bot/plan_player.hpp"
#include "content/content.hpp"

namespace rephrased {

struct Analysis {
  Solution solution;
  std::size_t states = 0;
  bool is_whole = false;  // Those are all its states.
  // For each word of the level, the verdict without it; and the same without drawing.
  std::vector<std::pair<WordId, Verdict>> without;
  Verdict without_drawing = Verdict::unknown;
};

// The quick part, which is the solution alone; and then the rest.
Analysis solve_draft(const Content& content, const SharedLevel& level, const std::atomic<bool>& cancelled);
Analysis weigh_draft(const Content& content, const SharedLevel& level, Analysis solved,
                     const std::atomic<bool>& cancelled);

}  // namespace rephrased
