// Tries a deed from the places where Sol could stand in one state, and notes the states that it leads to.
#pragma once

#include <functional>

#include "solver/graph.hpp"

namespace rephrased {

using Footings = std::vector<Footing>;

// Whether a player would see something change.
bool is_telling(const Events& events);

class Trials {
public:
  // It may say more of its edge.
  using Deed = std::function<void(const Scope&, Edge&)>;

  Trials(Graph& graph, const State& state, Method method);

  const Area& area() const { return *area_; }
  // Equal for two states whose trials of a deed must come out alike.
  std::uint64_t likeness() const;

  // Later trials begin from that scene, in which some of his footings may be gone. The world must be showing
  // it.
  void begin_from(Id scene);
  // Sets the world as a trial begins. Whatever then changes it must end with `save`.
  Scope restore(Footing spot);
  // Gives `arrival` the world's scene, with Sol's footing as its anchor.
  void save(State& arrival);

  // One trial stands for all the spots that it leaves untouched. `arrival` has what the deed does not decide.
  void try_from(std::span<const Footing> spots, const Edge& edge, const State& arrival, const Deed& deed);
  // The plans must be showing the arrival's scene.
  void add(Edge edge, State arrival, Footing spot);

  std::vector<Edge> edges;  // Also those that lead back to the state.
  // If it is set, every spot from which that edge is found goes into the inspection.
  const Edge* inspected = nullptr;
  Inspection inspection;

private:
  std::optional<Footing> shore_for(Footing spot) const;
  void note_touched_cells(int beats);
  bool is_touched(Footing footing) const;
  bool has_all_untouched(const Area& area) const;
  void stand_for_the_untouched(const Edge& edge, State arrival);
  void add_chancy_edges(Edge edge, State arrival, Footing spot);

  Graph& graph_;
  const Rules& rules_;
  World& world_;
  const Method method_;
  State start_;
  const Area* area_ = nullptr;
  Footings dry_;
  Footings gone_;

  Footings untried_;
  std::size_t first_of_deed_ = 0;
  Events events_;
  std::vector<World> in_mid_air_;
  std::vector<Cell> touched_cells_;
  Footings lost_;  // Footings that the trial took away, in cells where nothing else happened.
};

}  // namespace rephrased
