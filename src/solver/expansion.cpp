#include "solver/expansion.hpp"

#include <algorithm>

#include "solver/settle.hpp"
#include "world/motion.hpp"

namespace rephrased {

Expansion::Expansion(Graph& graph, Id state, Method method)
    : graph_(graph),
      rules_(graph.rules()),
      world_(graph.bench_.world),
      id_(state),
      state_(graph[state]),
      method_(method),
      trials_(graph, state_, method),
      area_(trials_.area()),
      can_draw_(world_.drawing_unlocked),
      is_in_motion_(world_.things.any_awake()),
      runes_(runes_in_reach(rules_, world_, area_.footings)) {
  std::erase_if(runes_, [this](const RuneInReach& rune) { return graph_.limits_.forbids(rune.word); });
  woken_words_.assign(graph.word_sets_[state_.woken].begin(), graph.word_sets_[state_.woken].end());
  for (const RuneInReach& rune : runes_) {
    if (!can_play(rune.word)) woken_words_.push_back(static_cast<Id>(rune.word));
  }
  std::ranges::sort(woken_words_);
  woken_ = graph.word_sets_.intern(woken_words_);
}

bool Expansion::can_play(WordId word) const {
  return can_draw(word) || std::ranges::count(woken_words_, static_cast<Id>(word)) > 0;
}

Footings Expansion::spots_for(std::optional<Fixture> fixture) const {
  Footings spots = area_.footings;
  if (!fixture) return spots;
  const Cell cell = rules_.place_of(*fixture).cell;
  std::erase_if(spots, [&](Footing spot) {
    return steps_between(spot.cell, cell) > 1 || !is_in_reach(rules_, world_, spot, *fixture);
  });
  return spots;
}

void Expansion::try_walking() {
  for (const Footing exit : area_.exits) {
    State arrival = state_;
    arrival.woken = woken_;
    if (state_.is_felt) {
      const Scope scope = trials_.restore(state_.anchor);
      place_sol(world_.sol, exit);
      follow_sol(scope);
      // Waking all makes worlds equal that differ only in whom he has brushed past.
      world_.things.wake_all();
      world_.changed_nouns = ~std::uint64_t{0};
      doze(rules_, world_);
      trials_.save(arrival);
    }
    arrival.anchor = exit;
    trials_.add(Edge(Edge::Kind::walk), arrival, exit);
  }
}

void Expansion::try_plunging() {
  if (!state_.shore || std::ranges::none_of(area_.footings, [this](Footing footing) {
        return brink_at(rules_, world_, footing).has_value();
      }))
    return;
  State arrival = state_;
  arrival.anchor = *state_.shore;
  arrival.woken = woken_;
  trials_.add(Edge(Edge::Kind::plunge), arrival, state_.anchor);
}

void Expansion::try_the_hand() {
  Shelves& shelves = graph_.shelves_;
  for (const Id id : shelves.edits(state_.stones, area_.reach)) {
    const Shelves::Edit& edit = shelves.edit(id);
    const Offer offer = shelves.offer_for(edit.handling);
    trials_.restore(state_.anchor);
    const std::vector<Sentence> laws = world_.laws;
    trials_.try_from(spots_for(offer.fixture), Edge(Edge::Kind::edit, id), unspoken(edit.set),
                     [&](const Scope& scope, Edge& edge) {
                       shelves.lay_out(world_, edit.from);
                       take_up(scope, offer);
                       edge.is_move =
                           offer.use == Use::split || offer.use == Use::merge || world_.laws != laws;
                     });
  }

  if (can_draw_ || graph_.limits_.without_drawing) return;
  for (Id i = 0; i < rules_.level.unlocks.size(); ++i) {
    const Offer offer{Use::unlock, Fixture{Fixture::Kind::unlock, static_cast<int>(i)}};
    trials_.restore(state_.anchor);
    trials_.try_from(spots_for(offer.fixture), Edge(Edge::Kind::unlock, i), unspoken(state_.stones),
                     [&](const Scope& scope, Edge&) { take_up(scope, offer); });
  }
}

std::vector<Edge> Expansion::edges() {
  try_plunging();
  try_walking();
  if (is_in_motion_)
    trials_.try_from(area_.footings, Edge(Edge::Kind::wait), unspoken(state_.stones),
                     [](const Scope& scope, Edge&) { take_beat(scope); });
  try_the_hand();
  try_commands();
  std::erase_if(trials_.edges, [this](const Edge& edge) { return edge.to == id_; });
  return std::move(trials_.edges);
}

Inspection Expansion::inspect(const Edge& edge) {
  Inspection& inspection = trials_.inspection;
  inspection = {.is_in_motion = is_in_motion_ || state_.is_felt,
                .can_draw = can_draw_,
                .reach = area_.reach,
                .laws_before = world_.laws};
  for (const RuneInReach& rune : runes_) inspection.runes.emplace_back(rune.word, rune.fixture);
  trials_.inspected = &edge;
  edges();
  Footings& spots = inspection.spots;
  std::sort(spots.begin(), spots.end());
  spots.erase(std::unique(spots.begin(), spots.end()), spots.end());
  inspection.is_anywhere = spots == area_.footings && !state_.is_felt;
  return std::move(inspection);
}

}  // namespace rephrased
