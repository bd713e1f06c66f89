// A level's states, and what a player can do in each. Both are found as they are asked for.
#pragma once

#include <deque>
#include <map>

#include "solver/cell_set.hpp"
#include "solver/graph/bystanders.hpp"
#include "solver/graph/scene_store.hpp"
#include "solver/graph/shores.hpp"
#include "solver/graph/stone_layouts.hpp"
#include "solver/memo/arrival_memo.hpp"
#include "solver/memo/change_memo.hpp"
#include "solver/memo/speech_memo.hpp"
#include "solver/vocabulary.hpp"

namespace rephrased {

// What an edge leaves out, and a plan needs.
struct Inspection {
  std::vector<Footing> spots;  // Where he may stand for it; for a walk, where it leads.
  bool is_anywhere = false;    // All of his area will do.
  bool is_in_motion = false;
  bool can_draw = false;
  bool is_idle = false;  // No thing obeys it, and no listener hears it.
  Id reach = 0;
  std::vector<std::pair<WordId, Fixture>> runes;  // Those in his reach.
  std::vector<Sentence> laws_before;
  std::vector<Sentence> laws_after;
};

// `thorough` gives every deed a trial from every footing. It finds the same edges, and is there to show that.
enum class Method : std::uint8_t { quick, thorough };

// The trials of an expansion so far, so that one that is paused goes on from where it was.
struct TrialLog {
  struct Entry {
    Edge deed;
    std::size_t first_edge = 0;
    std::size_t end = 0;
  };
  std::vector<Entry> entries;
  std::vector<Edge> edges;
  std::vector<Footing> untried;  // For the last entry.
};

class Graph {
public:
  // `rules` must outlive this, and serve no other thread. Each member may throw OutOfBudget.
  Graph(const Rules& rules, Limits limits);
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  // Of any world of the level, once it has been played on until the player has control.
  Id state_of(World world);
  // Good for as long as the graph.
  std::span<Edge> edges_of(Id state);
  bool is_expanded(Id state) const { return state < edges_.size() && edges_[state]; }
  const Inspection& inspect(Id state, std::size_t edge);

  // A rough one, from the best of his area: cells, metres still to climb, and gates still shut.
  int distance_to_goal(Id state);
  // A number for each part of it: how each thing is, the laws and the gates, and where Sol is.
  std::vector<std::uint64_t> features_of(Id state) const;

  State operator[](Id state) const { return states_[state]; }
  std::size_t size() const { return states_.size(); }
  const Rules& rules() const { return *rules_; }
  const Vocabulary& vocabulary() const { return vocabulary_; }
  Budget& budget() { return budget_; }
  const Budget& budget() const { return budget_; }
  StoneLayouts& layouts() { return stone_layouts_; }

private:
  friend class Expansion;
  friend class Trials;

  // Makes a state canonical and gives its id. The scenes and the plans must be showing its scene.
  Id enter(State state);
  // Of one that is canonical already.
  Id admit(const State& state);

  const Rules* rules_;
  Limits limits_;
  Budget budget_{limits_};
  Vocabulary vocabulary_;
  SceneStore scenes_;
  FloorPlans plans_;
  StoneLayouts stone_layouts_;
  SpeechMemo speech_;
  ChangeMemo changes_{*rules_, scenes_, budget_};
  ArrivalMemo arrivals_;
  Interner word_sets_;
  ShoreSets shore_sets_;
  States states_;
  CellSet touched_cells_{rules_->level.ground};  // This and the next are for one trial at a time.
  Bystanders bystanders_{*rules_, scenes_.world};

  std::vector<std::vector<Edge>> edge_blocks_;  // None ever grows past what it has reserved.
  std::deque<std::optional<std::span<Edge>>> edges_;
  std::map<Id, TrialLog> paused_;
  std::map<std::pair<Id, std::size_t>, Inspection> inspections_;
};

}  // namespace rephrased
