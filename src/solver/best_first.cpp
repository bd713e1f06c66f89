#include "solver/best_first.hpp"

#include <queue>
#include <unordered_set>

namespace rephrased {

bool explore_best_first(Graph& graph, Id start, int most_moves) {
  // A state is ranked by the distance of the one before it, which saves working out its own until it is
  // taken.
  struct Entry {
    int staleness = 0;
    int distance = 0;
    int moves = 0;
    Id state = 0;

    auto operator<=>(const Entry&) const = default;
  };
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  std::unordered_set<Id> reached{start};
  std::unordered_set<std::uint64_t> seen;  // Features, each with a distance at which it has been met.
  for (open.push({.state = start}); !open.empty();) {
    const Entry here = open.top();
    open.pop();
    const int distance = graph.distance_to_goal(here.state);
    for (const Edge& edge : graph.edges_of(here.state)) {
      const int moves = here.moves + (edge.is_move ? 1 : 0);
      if (edge.is_chancy || edge.is_ruled_out || moves > most_moves) continue;
      if (edge.to == winning_state) return true;
      if (!reached.insert(edge.to).second) continue;
      bool is_novel = false;
      for (const std::uint64_t feature : graph.features_of(edge.to))
        is_novel = seen.insert(feature << 12 | static_cast<Id>(distance)).second || is_novel;
      open.push({is_novel ? 0 : 1, distance, moves, edge.to});
    }
  }
  return false;
}

}  // namespace rephrased
