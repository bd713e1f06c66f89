#include "solver/ways.hpp"

#include <algorithm>
#include <deque>

#include "solver/path.hpp"

namespace rephrased {
namespace {

constexpr int out_of_reach = 1 << 20;

// The fewest moves from each state to a win.
std::vector<int> moves_to_win(Graph& graph) {
  std::vector<std::vector<std::pair<Id, bool>>> arrivals(graph.size());
  for (Id state = winning_state + 1; state < arrivals.size(); ++state) {
    for (const Edge& edge : graph.edges_of(state)) {
      if (!edge.is_chancy) arrivals[edge.to].emplace_back(state, edge.is_move);
    }
  }
  std::vector<int> moves(arrivals.size(), out_of_reach);
  moves[winning_state] = 0;
  for (std::deque<Id> open{winning_state}; !open.empty();) {
    const Id state = open.front();
    open.pop_front();
    for (const auto& [from, is_move] : arrivals[state]) {
      const int count = moves[state] + (is_move ? 1 : 0);
      if (count >= moves[from]) continue;
      moves[from] = count;
      is_move ? open.push_back(from) : open.push_front(from);
    }
  }
  return moves;
}

std::string name_of_move(Graph& graph, Hop hop) {
  const Deed deed = deed_of(graph, hop);
  if (deed.kind == Deed::Kind::say && graph.inspect(hop.from, hop.edge).is_idle) return "(an idle command)";
  return spell_move(graph.rules().lexicon, deed);
}

}  // namespace

std::vector<Way> ways_to_win(Graph& graph, Id start, int most_moves) {
  const std::vector<int> left = moves_to_win(graph);
  std::map<Id, std::vector<Way>> ways_to;
  std::map<std::pair<Id, std::size_t>, std::string> names;
  // Ways come in order of length, so none that is kept has a later one within it.
  for (std::deque<std::pair<Id, Way>> open{{start, {}}}; !open.empty();) {
    const auto [state, way] = std::move(open.front());
    open.pop_front();
    std::vector<Way>& known = ways_to[state];
    if (std::ranges::any_of(
            known, [&longer = way](const Way& shorter) { return std::ranges::includes(longer, shorter); }))
      continue;
    known.push_back(way);
    if (state == winning_state) continue;
    const std::span<const Edge> edges = graph.edges_of(state);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const Edge edge = edges[i];
      if (edge.is_chancy || std::ssize(way) + (edge.is_move ? 1 : 0) + left[edge.to] > most_moves) continue;
      if (!edge.is_move) {
        open.emplace_front(Id{edge.to}, way);
        continue;
      }
      std::string& name = names[{state, i}];
      if (name.empty()) name = name_of_move(graph, {state, i});
      Way& longer = open.emplace_back(Id{edge.to}, way).second;
      longer.insert(std::ranges::upper_bound(longer, name), name);
    }
  }
  return ways_to[winning_state];
}

}  // namespace rephrased
