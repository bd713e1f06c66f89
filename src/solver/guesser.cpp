#include "solver/guesser.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace rephrased {

namespace {

class Guesser {
public:
  explicit Guesser(Graph& graph) : graph_(graph) {}

  double chance(Id state, int moves) {
    if (state == winning_state) return 1;
    const std::uint64_t key = std::uint64_t{state} << 32 | static_cast<Id>(moves);
    if (const auto known = chances_.find(key); known != chances_.end()) return known->second;
    const double found = weigh(state, moves);
    return chances_[key] = found;
  }

private:
  // The same sentence or the same use of the hand, wherever he does it.
  using Choice = std::tuple<Id, WordId, Use>;

  Choice choice_of(const Edge& edge) const {
    if (edge.kind == Edge::Kind::say) return {edge.detail, WordId::none, Use::wake};
    const StoneLayouts::Handling& handling = graph_.layouts().edit(edge.detail).handling;
    return {handling.fixture, handling.word, handling.use};
  }

  double weigh(Id state, int moves) {
    std::map<Choice, Ids> outcomes;
    std::unordered_set<Id> seen{state};
    for (Ids open{state}; !open.empty();) {
      const Id here = open.back();
      open.pop_back();
      if (here == winning_state) return 1;
      for (const Edge& edge : graph_.edges_of(here)) {
        if (edge.is_chancy) continue;
        if (!edge.is_move && seen.insert(edge.to).second) open.push_back(edge.to);
        if (edge.is_move && edge.is_telling && moves > 0) outcomes[choice_of(edge)].push_back(edge.to);
      }
    }
    double sum = 0;
    for (const auto& [choice, states] : outcomes) {
      double best = 0;
      for (const Id next : states) best = std::max(best, chance(next, moves - 1));
      sum += best;
    }
    return outcomes.empty() ? 0 : sum / static_cast<double>(outcomes.size());
  }

  Graph& graph_;
  std::unordered_map<std::uint64_t, double> chances_;
};

}  // namespace

double chance_of_guessing(Graph& graph, Id start, int moves) {
  return Guesser(graph).chance(start, moves);
}

}  // namespace rephrased
