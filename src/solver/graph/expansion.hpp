// All that a player can do in one state, tried by the world's own rules.
#pragma once

#include "solver/graph/trials.hpp"
#include "solver/walking/reach.hpp"

namespace rephrased {

class Expansion {
public:
  Expansion(Graph& graph, Id state, Method method = Method::quick);

  std::vector<Edge> edges();
  Inspection inspect(const Edge& edge);

private:
  void try_walking();
  void try_plunging();
  void try_waiting();
  void try_brushing_past(ThingId id);
  bool would_notice(ThingId id, Footing spot);
  void try_the_hand();
  Footings spots_for(std::optional<Fixture> fixture) const;

  // In commands.cpp.
  void try_commands();
  void try_command(const Sentence& command);
  // As Trials::try_from, but by the memos where they know.
  void recall_or_try(std::span<const Footing> spots, Edge edge, const Trials::Deed& speak);
  void try_idle_commands(std::span<const WordId> verbs);
  // Makes trials begin with the held command let go, if that cannot change what any other then does.
  // Returns whether a player would see it go.
  std::optional<bool> let_go();
  std::uint64_t likeness_for_speech() const;

  bool can_draw(WordId word) const { return can_draw_ && graph_.vocabulary_.is_drawable[index_of(word)]; }
  bool can_play(WordId word) const;
  // What any deed but a command leaves of the state.
  State unspoken(Id stones) const { return {.stones = stones, .woken = woken_}; }

  Graph& graph_;
  const Rules& rules_;
  World& world_;
  const Id id_;
  const State state_;
  const Method method_;
  Trials trials_;
  const Area& area_;
  const bool can_draw_;
  const bool is_in_motion_;
  std::vector<RuneInReach> runes_;
  Ids woken_words_;
  Id woken_ = 0;
  std::vector<ThingId> scripted_sleepers_;
};

}  // namespace rephrased
