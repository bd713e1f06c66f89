#include "solver/graph/graph.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "solver/graph/expansion.hpp"
#include "solver/graph/settle.hpp"
#include "solver/walking/reach.hpp"
#include "world/sol/dry_spots.hpp"
#include "world/sol/space.hpp"

namespace rephrased {

Graph::Graph(const Rules& rules, Limits limits)
    : rules_(&rules),
      limits_(std::move(limits)),
      vocabulary_(rules, limits_),
      scenes_(rules),
      plans_(rules, budget_),
      stone_layouts_(rules, plans_, limits_, budget_) {
  word_sets_.intern({});
}

Id Graph::enter(State state) {
  const World& world = scenes_.world;
  const Area& area = plans_.area_at(state.anchor);
  if (area.has_goal) return winning_state;
  state.anchor = area.footings.front();
  state.stones = stone_layouts_.widen(state.stones, area.reach);

  if (state.woken != 0) {
    Ids words(word_sets_[state.woken].begin(), word_sets_[state.woken].end());
    for (const RuneInReach& rune : runes_in_reach(*rules_, world, area.footings))
      std::erase(words, static_cast<Id>(rune.word));
    if (world.drawing_unlocked)
      std::erase_if(words, [this](Id word) { return vocabulary_.is_drawable[word]; });
    state.woken = word_sets_.intern(words);
  }
  return admit(state);
}

Id Graph::admit(const State& state) {
  const Id id = states_.intern(state);
  budget_.admit(id + 1 == size() ? size() : 0);
  return id;
}

Id Graph::state_of(World world) {
  Events unseen;
  settle({*rules_, world, unseen});
  if (world.won) return winning_state;
  sleep_if_still(*rules_, world);

  State state{.anchor = world.sol.passing,
              .stones = stone_layouts_.set_of(stone_layouts_.layout_of(world)),
              .is_felt = is_sol_felt(*rules_, world)};
  Shores history(world.sol.refuges.begin(), world.sol.refuges.end());
  for (const Point spot : world.sol.dry_spots) history.emplace_back(spot.footing());
  if (history.empty()) history.emplace_back();
  if (world.waiting) state.woken = word_sets_.intern({static_cast<Id>(world.waiting->word)});
  scenes_.world = std::move(world);
  state.scene = scenes_.save();
  plans_.show(scenes_.world, state.is_felt);
  if (!is_dry_footing(*rules_, scenes_.world, state.anchor))
    state.shores = shore_sets_.left_behind(*rules_, scenes_.world, plans_.area_at(state.anchor), history);
  return enter(state);
}

std::span<Edge> Graph::edges_of(Id state) {
  if (edges_.size() <= state) edges_.resize(state + 1);
  if (edges_[state]) return *edges_[state];

  budget_.check();
  plans_.forget_if_large();
  const std::vector<Edge> found = Expansion(*this, state).edges();
  constexpr std::size_t block_size = 1 << 14;
  if (edge_blocks_.empty() || edge_blocks_.back().size() + found.size() > edge_blocks_.back().capacity())
    edge_blocks_.emplace_back().reserve(std::max(block_size, found.size()));
  std::vector<Edge>& block = edge_blocks_.back();
  block.insert(block.end(), found.begin(), found.end());
  return edges_[state].emplace(std::span(block).last(found.size()));
}

const Inspection& Graph::inspect(Id state, std::size_t edge) {
  constexpr std::size_t most_kept = 1000;
  if (const auto known = inspections_.find({state, edge}); known != inspections_.end()) return known->second;
  budget_.check_pause();
  if (inspections_.size() == most_kept) inspections_.clear();
  return inspections_[{state, edge}] = Expansion(*this, state).inspect(edges_of(state)[edge]);
}

int Graph::distance_to_goal(Id state) {
  constexpr int a_metre = 2;
  constexpr int a_gate = 4;
  const Footing goal{rules_->level.goal, rules_->level.ground.height(rules_->level.goal)};
  const Trials trials(*this, states_[state], Method::quick);
  int nearest = std::numeric_limits<int>::max();
  for (const Footing footing : trials.area().footings)
    nearest = std::min(nearest, steps_between(footing.cell, goal.cell) +
                                    a_metre * std::max(goal.height - footing.height, 0));
  return nearest + a_gate * static_cast<int>(std::ranges::count(scenes_.world.open_gates, false));
}

std::vector<std::uint64_t> Graph::features_of(Id state) const {
  const State parts = states_[state];
  std::vector<std::uint64_t> features{Hash().add(-1, packed(parts.anchor)).value(),
                                      Hash().add(-2, parts.woken).value()};
  for (const Id part : scenes_.parts_of(parts.scene))
    features.push_back(Hash().add(features.size(), part).value());
  return features;
}

}  // namespace rephrased
