// Tries all that a player can do in one state, by the world's own rules.
#pragma once

#include "solver/graph.hpp"
#include "solver/reach.hpp"

namespace rephrased {

class Expansion {
public:
  Expansion(Graph& graph, Id state);

  std::vector<Edge> edges();
  Inspection inspect(const Edge& edge);

private:
  using Footings = std::vector<Footing>;

  void try_walking();
  void try_plunging();
  void try_the_hand();
  void try_commands();
  void try_command(const Sentence& command);

  // Does `deed` with Sol at each of `spots`. One trial stands for all the spots that it leaves untouched.
  template <class Deed>
  void try_from(Footings spots, const Edge& edge, Id stones, Deed deed);
  // Saves where the deed has led, and returns that with Sol's footing as its anchor.
  State save(Id stones, const Edge& edge);
  void note_touched_cells();
  void add_chancy_edges(Edge edge, State arrival, Footing spot);
  void add(Edge edge, State arrival, Footing spot);
  void add_edge(Edge edge, Id to, Footing spot);

  void restore(Footing spot);
  std::optional<Footing> shore_for(Footing spot) const;
  Footings spots_for(std::optional<Fixture> fixture) const;
  bool can_draw(WordId word) const { return can_draw_ && graph_.vocabulary_.is_drawable[index_of(word)]; }
  bool can_play(WordId word) const;

  Graph& graph_;
  const Rules& rules_;
  World& world_;
  const Id id_;
  const State state_;
  const Area* area_ = nullptr;
  Footings dry_;
  std::vector<RuneInReach> runes_;
  Ids woken_words_;
  Id woken_ = 0;
  bool can_draw_ = false;
  bool is_in_motion_ = false;

  Events events_;
  std::vector<World> in_mid_air_;
  std::vector<Cell> touched_;
  std::vector<Edge> edges_;
  std::size_t first_of_deed_ = 0;

  const Edge* inspected_ = nullptr;
  Inspection inspection_;
};

}  // namespace rephrased
