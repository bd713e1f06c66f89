// Turns a path through the graph into deeds, choosing what the search left open: how the stones are carried
// about, and when a rune is woken.
#pragma once

#include "solver/graph/graph.hpp"
#include "solver/plan.hpp"

namespace rephrased {

struct Hop {
  Id from = 0;
  std::size_t edge = 0;
};

// `layout` is where the stones are at the first state.
Plan plan_along(Graph& graph, std::span<const Hop> path, Id layout);

Deed deed_of(Graph& graph, Hop hop);

}  // namespace rephrased
