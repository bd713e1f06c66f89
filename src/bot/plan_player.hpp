// Has the bot carry out the solver's plans, so that no level is called solved until it has been won by input.
#pragma once

#include <string>
#include <vector>

#include "game/game.hpp"
#include "solver/solver.hpp"

namespace rephrased {

struct Solution {
  Verdict verdict = Verdict::unknown;
  std::vector<std::string> moves;
  std::string script;
  bool is_timed = false;
  bool is_shortest = true;
  bool is_out_of_budget = false;
  std::size_t states = 0;
};

// With a lateness, each timed step must also work when it is taken that many ticks late.
Solution play_plans(const Game& game, Solver& solver, int lateness = 0);

// With `looks_further`, a search that runs out of budget is followed by a smaller one, best first.
Solution find_win(const Game& game, Limits limits, bool looks_further);

}  // namespace rephrased
