#include "solver/solver.hpp"

#include <algorithm>
#include <queue>

#include "solver/best_first.hpp"

namespace rephrased {

namespace {
// A cost counts moves, and then all edges, so that of equal plans the plainest is found.
constexpr int move_cost = 1 << 16;

bool is_allowed(const Edge& edge, const Query& query) {
  if (edge.is_ruled_out || (edge.kind == Edge::Kind::edit && edge.is_move && !query.may_inscribe))
    return false;
  return edge.kind != Edge::Kind::say || !query.may_say ||
         (query.may_say(edge.command().subject) && query.may_say(edge.command().verb));
}
}  // namespace

std::optional<std::vector<Hop>> Solver::search(Id start, const Query& query, bool takes_chances) {
  using Entry = std::pair<int, Id>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  ++searches_;
  const auto reach = [&](Id state, Hop by, int cost) {
    if (marks_.size() <= state) marks_.resize(graph_.size());
    Mark& mark = marks_[state];
    if (mark.search == searches_ && mark.cost <= cost) return;
    mark = {searches_, by.from, static_cast<std::uint32_t>(by.edge), cost};
    open.emplace(cost, state);
  };
  // No state that costs as many moves as a known win can lead to a better one.
  const auto is_won_within = [&](int cost) {
    return marks_[winning_state].search == searches_ &&
           marks_[winning_state].cost / move_cost <= cost / move_cost;
  };

  for (reach(start, {}, 0); !open.empty() && !is_won_within(open.top().first);) {
    const auto [cost, state] = open.top();
    open.pop();
    if (cost != marks_[state].cost || (is_best_first_ && !graph_.is_expanded(state))) continue;
    const std::span<const Edge> edges = graph_.edges_of(state);
    visited_ += 8 + edges.size() / 2;
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const int next = cost + 1 + (edges[i].is_move ? move_cost : 0);
      has_seen_chances_ = has_seen_chances_ || edges[i].is_chancy;
      if ((takes_chances || !edges[i].is_chancy) && next / move_cost <= query.most_moves &&
          is_allowed(edges[i], query))
        reach(edges[i].to, {state, i}, next);
    }
  }

  if (marks_[winning_state].search != searches_) return std::nullopt;

  std::vector<Hop> path;
  for (Id state = winning_state; state != start; state = marks_[state].from)
    path.push_back({marks_[state].from, marks_[state].edge});
  std::ranges::reverse(path);
  return path;
}

Plan Solver::plan(const World& world, const Query& query) {
  try {
    const Id start = graph_.state_of(world);
    has_seen_chances_ = false;
    visited_ = 0;
    std::optional<std::vector<Hop>> path = search(start, query, false);
    if (!path && is_best_first_) {
      if (explore_best_first(graph_, start, query.most_moves)) path = search(start, query, false);
      if (!path) return {Verdict::unknown};
    }
    if (!path && has_seen_chances_) path = search(start, query, true);

    Plan plan =
        path ? plan_along(graph_, *path, graph_.layouts().layout_of(world)) : Plan{Verdict::impossible};
    plan.start = start;
    graph_.budget().spend(visited_);
    return plan;
  } catch (const OutOfBudget&) {
    return {Verdict::unknown};
  }
}

std::optional<double> Solver::guess(const World& world, int moves) {
  try {
    return chance_of_guessing(graph_, graph_.state_of(world), moves);
  } catch (const OutOfBudget&) {
    return std::nullopt;
  }
}

std::optional<std::vector<Way>> Solver::ways(const World& world, int most_moves) {
  try {
    return ways_to_win(graph_, graph_.state_of(world), most_moves);
  } catch (const OutOfBudget&) {
    return std::nullopt;
  }
}

bool Solver::rule_out(const Plan& plan, bool is_out) {
  if (plan.last_edge) graph_.edges_of(plan.last_edge->first)[plan.last_edge->second].is_ruled_out = is_out;
  return plan.last_edge.has_value();
}

void Solver::survey_from(const World& start) {
  try {
    graph_.state_of(start);
  } catch (const OutOfBudget&) {
    return;  // Any plan will be unknown too.
  }
}

bool Solver::survey(std::size_t count) {
  try {
    for (; count > 0 && !is_surveyed(); --count, ++surveyed_) graph_.edges_of(surveyed_);
    return !is_surveyed();
  } catch (const OutOfBudget&) {
    return false;
  }
}

}  // namespace rephrased
