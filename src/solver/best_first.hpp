// Looks for any win in a level that is too large to search in order of moves.
#pragma once

#include "solver/graph/graph.hpp"

namespace rephrased {

// Expands states until one leads to a win within that many moves, and returns whether one did. It takes first
// those in which some thing is as it has never been, and of those the ones that bring Sol nearest the goal.
bool explore_best_first(Graph& graph, Id start, int most_moves);

}  // namespace rephrased
