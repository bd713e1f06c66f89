// Tries a deed from the places where Sol could stand in one state, and notes the states that it leads to.
#pragma once

#include <functional>

#include "solver/graph/graph.hpp"
#include "world/sol/dry_spots.hpp"

namespace rephrased {

using Footings = std::vector<Footing>;

// Whether a player would see something change.
bool is_telling(const Events& events);

class Trials {
public:
  using Deed = std::function<void(const Scope&)>;

  Trials(Graph& graph, const State& state, Method method);

  const Area& area() const { return *area_; }
  bool has_dry_ground() const { return !dry_.empty(); }
  // Outside his area.
  const Shores& shores() const { return shores_; }

  // Trials of a deed come out alike in two states if both of these are equal.
  Id scene() const { return start_.scene; }
  std::uint64_t hash_of_place() const { return hash_of_place_; }
  // Later trials begin from that scene, in which some of his footings may be gone. The world must be showing
  // it.
  void begin_from(Id scene);

  // Sets the world as a trial begins. Whatever then changes it must end with `save`.
  Scope restore(Footing spot);
  // Gives `arrival` the world's scene, with Sol's footing as its anchor.
  void save(State& arrival);

  // One trial stands for all the spots that it leaves untouched. `arrival` has what the deed does not decide.
  // No two calls have the same edge.
  void try_from(std::span<const Footing> spots, const Edge& edge, const State& arrival, const Deed& deed);
  // Calls `trial` for each spot that no earlier one has stood for, and no earlier expansion has tried.
  void for_each_spot(std::span<const Footing> spots, const Edge& edge,
                     const std::function<void(Footing)>& trial);
  // He is in the air and can steer: adds wherever he could come down, now and after each beat.
  void add_landings(Edge edge, State arrival, Footing spot);

  // The plans must be showing the arrival's scene.
  void add(Edge edge, State arrival, Footing spot);

  // An expansion that runs out of budget gives its log, for the next to go on from.
  TrialLog pause();
  void resume(TrialLog log) { earlier_ = std::move(log); }

  std::vector<Edge> edges;  // Also those that lead back to the state.

  // If it is set, every spot from which that edge is found goes into the inspection.
  const Edge* inspected = nullptr;
  Inspection inspection;

private:
  struct Outcome {
    Edge edge;
    State end;
    std::optional<int> beats;
    bool depends_on_shore = false;
  };

  // One that is leading may come to stand for other spots.
  Outcome run(Footing spot, const Shore& shore, Edge edge, const State& arrival, const Deed& deed,
              bool is_leading = false);
  void add_one(Edge edge, const State& arrival, Footing spot);
  bool is_bare_ground(Footing footing) const {
    const Column column = rules_.level.ground[footing.cell];
    return column.height == footing.height && !column.marked_water;
  }
  // Of a spot of his area, before the trial; and of one where he can stand, after it.
  bool is_dry(Footing spot) const {
    return is_bare_ground(spot) || std::binary_search(dry_.begin(), dry_.end(), spot);
  }
  bool is_ashore(Footing spot) const { return is_bare_ground(spot) || is_dry_footing(rules_, world_, spot); }
  Shore likeliest_shore(Footing spot) const;
  Shores possible_shores(Footing spot) const;
  void add_returns(Edge edge, State arrival, Footing spot);
  bool is_still_since_rescue() const;
  void try_other_shores(const Outcome& first, Footing spot, const State& arrival, const Deed& deed);
  void add_flights(const Outcome& outcome, Footing spot);

  void note_touched_cells(int beats);
  bool is_touched(Footing footing) const;
  bool has_all_untouched(const Area& area) const;
  void stand_for_the_untouched(const Edge& edge, State arrival);
  void stand_for_bystanders(Edge edge, State arrival);

  Graph& graph_;
  const Rules& rules_;
  World& world_;
  const Method method_;
  State start_;
  const Area* area_ = nullptr;
  Footings dry_;
  Shores home_shores_;  // The same again.
  Shores shores_;
  Footings gone_;
  std::uint64_t hash_of_place_ = 0;

  TrialLog log_;  // Less its edges.
  TrialLog earlier_;
  std::size_t first_of_deed_ = 0;
  Events events_;
  std::optional<std::vector<Sentence>> laws_made_;  // By the deed that is being inspected.
  std::vector<World> in_mid_air_;
  CellSet& touched_cells_;
  Bystanders& bystanders_;
  // What the returns of this deed have been added for: an arrival, and whether he set out from dry ground.
  std::vector<std::tuple<Id, Id, bool>> returned_to_;
  Footings lost_;  // Footings that the trial took away, in cells where nothing else happened.
};

}  // namespace rephrased
