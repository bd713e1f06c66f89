#include "solver/graph/expansion.hpp"

#include <algorithm>

#include "solver/graph/settle.hpp"
#include "world/sol/motion.hpp"

namespace rephrased {

Expansion::Expansion(Graph& graph, Id state, Method method)
    : graph_(graph),
      rules_(graph.rules()),
      world_(graph.scenes_.world),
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

  for (std::size_t i = 0; i < world_.things.size() && !state_.is_felt; ++i) {
    const auto id = static_cast<ThingId>(i);
    if (may_notice_sol(rules_, world_.things[id]) && !world_.things.is_awake(id))
      scripted_sleepers_.push_back(id);
  }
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
  trials_.for_each_spot(area_.exits, Edge(Edge::Kind::walk), [this](Footing exit) {
    State arrival = state_;
    arrival.woken = woken_;
    if (state_.is_felt) {
      const Scope scope = trials_.restore(state_.anchor);
      place_sol(world_.sol, exit);
      follow_sol(scope);
      // Waking all makes worlds equal that differ only in whom he has brushed past. A script could tell.
      for (std::size_t i = 0; i < world_.things.size(); ++i) {
        const auto id = static_cast<ThingId>(i);
        if (!may_notice_sol(rules_, world_.things[id])) world_.things.wake(id);
      }
      world_.changed_nouns = ~std::uint64_t{0};
      sleep_if_still(rules_, world_);
      trials_.save(arrival);
    }
    arrival.anchor = exit;
    trials_.add(Edge(Edge::Kind::walk), arrival, exit);
  });
}

// From an area with dry ground he is only ever carried to that area.
void Expansion::try_plunging() {
  if (trials_.has_dry_ground() || std::ranges::none_of(area_.footings, [this](Footing footing) {
        return brink_at(rules_, world_, footing).has_value();
      }))
    return;
  std::map<const Area*, Footing> by_area;
  for (const Shore& shore : trials_.shores()) {
    if (shore) by_area.emplace(&graph_.plans_.area_at(*shore), *shore);
  }
  Footings shores;
  for (const auto& [area, shore] : by_area) shores.push_back(shore);
  std::sort(shores.begin(), shores.end());

  Edge edge(Edge::Kind::plunge);
  edge.is_chancy = shores.size() > 1;
  trials_.for_each_spot(shores, edge, [&](Footing shore) {
    State arrival = state_;
    arrival.anchor = shore;
    arrival.woken = woken_;
    trials_.add(edge, arrival, state_.anchor);
  });
}

void Expansion::try_waiting() {
  trials_.try_from(area_.footings, Edge(Edge::Kind::wait), unspoken(state_.stones), take_beat);

  // Where the beat leaves his floor alone, jumping through it is the same as waiting.
  State after = unspoken(state_.stones);
  const Scope unseen = trials_.restore(state_.anchor);
  pass_beat_in_the_air(unseen, graph_.budget_);
  trials_.save(after);
  std::vector<Cell> changed = graph_.scenes_.changes().cells;
  std::sort(changed.begin(), changed.end());
  Footings unsteady = area_.footings;
  std::erase_if(unsteady,
                [&](Footing spot) { return !std::binary_search(changed.begin(), changed.end(), spot.cell); });

  const Edge edge(Edge::Kind::jump);
  trials_.for_each_spot(unsteady, edge, [&](Footing spot) {
    pass_beat_in_the_air(trials_.restore(spot), graph_.budget_);
    world_.sol.at = centre_of(spot);
    trials_.add_landings(edge, after, spot);
  });
}

bool Expansion::would_notice(ThingId id, Footing spot) {
  trials_.restore(spot);
  std::array<World, 2> worlds{world_, world_};
  worlds[1].things.wake(id);
  for (World& world : worlds) {
    Events unseen;
    const Scope scope{rules_, world, unseen};
    world.things.wake(rules_.time);  // So that both have a beat.
    take_beat(scope);
    graph_.budget_.spend(scope.effort + 100 + 6 * world.things.size());
  }
  return hash_of(worlds[0]) != hash_of(worlds[1]);
}

// Walking by wakes a thing. That matters only to a script, which may then see him there, or see him gone.
void Expansion::try_brushing_past(ThingId id) {
  trials_.restore(state_.anchor);
  const Cell cell = world_.things[id].cell;
  const auto is_near = [&](Footing spot) { return id == rules_.sol || steps_between(spot.cell, cell) <= 1; };
  Footings spots;
  std::ranges::copy_if(area_.footings, std::back_inserter(spots), is_near);
  if (spots.empty()) return;
  const Footing beside = spots.front();
  if (const auto far = std::ranges::find_if_not(area_.footings, is_near); far != area_.footings.end())
    spots.push_back(*far);

  const Edge edge(Edge::Kind::brush, static_cast<Id>(id));
  trials_.for_each_spot(spots, edge, [&](Footing spot) {
    if (!would_notice(id, spot)) return;
    State arrival = unspoken(state_.stones);
    trials_.restore(beside);
    world_.things.wake(id);
    trials_.save(arrival);
    trials_.add(edge, arrival, is_near(spot) ? spot : beside);
  });
}

void Expansion::try_the_hand() {
  StoneLayouts& layouts = graph_.stone_layouts_;
  for (const Id id : layouts.edits(state_.stones, area_.reach)) {
    const StoneLayouts::Edit& edit = layouts.edit(id);
    const Offer offer = layouts.offer_for(edit.handling);
    trials_.restore(state_.anchor);
    trials_.try_from(spots_for(offer.fixture), Edge(Edge::Kind::edit, id), unspoken(edit.set),
                     [&](const Scope& scope) {
                       layouts.lay_out(world_, edit.from);
                       take_up(scope, offer);
                     });
  }

  if (can_draw_ || graph_.limits_.without_drawing) return;
  for (Id i = 0; i < rules_.level.unlocks.size(); ++i) {
    const Offer offer{Use::unlock, Fixture{Fixture::Kind::unlock, static_cast<int>(i)}};
    trials_.restore(state_.anchor);
    trials_.try_from(spots_for(offer.fixture), Edge(Edge::Kind::unlock, i), unspoken(state_.stones),
                     [&](const Scope& scope) { take_up(scope, offer); });
  }
}

std::vector<Edge> Expansion::edges() {
  const bool is_inspecting = trials_.inspected != nullptr;
  if (auto paused = graph_.paused_.extract(id_)) trials_.resume(std::move(paused.mapped()));
  try {
    try_plunging();
    try_walking();
    if (is_in_motion_) try_waiting();
    for (const ThingId id : scripted_sleepers_) try_brushing_past(id);
    try_the_hand();
    try_commands();
  } catch (const OutOfBudget&) {
    TrialLog log = trials_.pause();
    if (!is_inspecting) graph_.paused_[id_] = std::move(log);
    throw;
  }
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
