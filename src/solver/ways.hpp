// The ways to win a level that differ in more than their order.
#pragma once

#include <string>

#include "solver/graph/graph.hpp"

namespace rephrased {

// Its moves, sorted, and spelt as plans spell them. Commands that nothing obeys at once all count as one.
using Way = std::vector<std::string>;

// Of at most that many moves, fewest first, leaving out each that is another with moves added. Every state
// must have been expanded.
std::vector<Way> ways_to_win(Graph& graph, Id start, int most_moves);

}  // namespace rephrased
