// How easily a level is won without thought.
#pragma once

#include "solver/graph/graph.hpp"

namespace rephrased {

// The chance of winning from a state in that many moves, for one who picks evenly among the moves that change
// something, and who always stands in the best place and takes the best moment. May throw OutOfBudget.
double chance_of_guessing(Graph& graph, Id start, int moves);

}  // namespace rephrased
