#include "solver/expansion.hpp"

#include <algorithm>

#include "base/match.hpp"
#include "solver/settle.hpp"
#include "world/motion.hpp"
#include "world/rescue.hpp"
#include "world/space.hpp"
#include "world/speech.hpp"
#include "world/walking.hpp"

namespace rephrased {

namespace {

bool is_telling(const Event& event) {
  using namespace event;
  return match(event, []<class Kind>(const Kind&) {
    return std::disjunction_v<std::is_same<Kind, Affected>, std::is_same<Kind, Released>,
                              std::is_same<Kind, Renamed>, std::is_same<Kind, GateMoved>,
                              std::is_same<Kind, StoneSplit>, std::is_same<Kind, StonesMerged>>;
  });
}

}  // namespace

Expansion::Expansion(Graph& graph, Id state)
    : graph_(graph),
      rules_(graph.rules()),
      world_(graph.bench_.world),
      id_(state),
      state_(graph.states_[state]) {
  restore(state_.anchor);
  graph.plans_.show(world_, state_.is_felt);
  area_ = &graph.plans_.area_at(state_.anchor);
  can_draw_ = world_.drawing_unlocked;
  is_in_motion_ = world_.things.any_awake();

  dry_.reserve(area_->footings.size());
  for (const Footing footing : area_->footings) {
    if (is_dry_spot(world_, surface_below(rules_, world_, footing))) dry_.push_back(footing);
  }
  runes_ = runes_in_reach(rules_, world_, area_->footings);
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

void Expansion::restore(Footing spot) {
  graph_.bench_.load(state_.scene);
  graph_.shelves_.lay_out(world_, graph_.shelves_.first_of(state_.stones));
  graph_.bench_.stand_at(spot);
  world_.sol.dry_spots.assign(1, centre_of(shore_for(spot).value_or(spot)));
  world_.sol.carry.reset();
  world_.wave.reset();
  world_.waiting.reset();
  world_.won = world_.watching = world_.hurried = false;
  world_.tick = 0;
  world_.until_beat = ticks_per_beat;
  events_.clear();
  in_mid_air_.clear();
}

std::optional<Footing> Expansion::shore_for(Footing spot) const {
  if (dry_.empty()) return state_.shore;
  if (dry_.size() == area_->footings.size()) return spot;
  if (std::binary_search(dry_.begin(), dry_.end(), spot)) return spot;
  return std::ranges::min(dry_, {}, [spot](Footing dry) { return steps_between(dry.cell, spot.cell); });
}

Expansion::Footings Expansion::spots_for(std::optional<Fixture> fixture) const {
  Footings spots = area_->footings;
  if (!fixture) return spots;
  const Cell cell = rules_.place_of(*fixture).cell;
  std::erase_if(spots, [&](Footing spot) {
    return steps_between(spot.cell, cell) > 1 || !is_in_reach(rules_, world_, spot, *fixture);
  });
  return spots;
}

void Expansion::add_edge(Edge edge, Id to, Footing spot) {
  edge.to = to;
  if (inspected_ != nullptr && inspected_->is_same_as(edge) && inspected_->is_chancy == edge.is_chancy) {
    inspection_.spots.push_back(spot);
    inspection_.laws_after = world_.laws;
  }
  if (to == id_) return;
  for (std::size_t i = first_of_deed_; i < edges_.size(); ++i) {
    if (!edges_[i].is_same_as(edge)) continue;
    edges_[i].is_chancy = edges_[i].is_chancy && edge.is_chancy;
    return;
  }
  edges_.push_back(edge);
}

void Expansion::add(Edge edge, State arrival, Footing spot) {
  if (!graph_.plans_.area_at(arrival.anchor).has_dry_ground) arrival.shore = shore_for(spot);
  add_edge(edge, world_.won ? winning_state : graph_.enter(arrival), spot);
}

State Expansion::save(Id stones, const Edge& edge) {
  State arrival{.anchor = world_.sol.passing,
                .stones = stones,
                .woken = edge.kind == Edge::Kind::say ? 0 : woken_,
                .is_felt = is_sol_felt(rules_, world_)};
  arrival.scene = graph_.bench_.save();
  if (graph_.shelves_.is_exact()) arrival.stones = graph_.shelves_.set_of(graph_.shelves_.layout_of(world_));
  graph_.plans_.show(world_, arrival.is_felt);
  return arrival;
}

void Expansion::note_touched_cells() {
  touched_ = graph_.bench_.changes().cells;
  for (const Event& event : events_) {
    match(
        event,
        [this](const event::Moved& e) {
          touched_.insert(touched_.end(), {e.from.cell, world_.things[e.thing].cell});
        },
        [this](const event::Scorched& e) { touched_.push_back(world_.things[e.thing].cell); },
        [this](const event::Flickered& e) { touched_.push_back(world_.things[e.thing].cell); },
        [this](const event::GateMoved& e) { touched_.push_back(rules_.level.gates[e.gate].place.cell); },
        [](const auto&) {});
  }
}

// A proof must allow for these, though a plan does without them if it can.
void Expansion::add_chancy_edges(Edge edge, State arrival, Footing spot) {
  const bool was_rescued = edge.is_chancy;
  edge.is_chancy = true;
  const Area* last = &graph_.plans_.area_at(arrival.anchor);
  for (std::size_t i = 0; was_rescued && i < dry_.size(); ++i) {
    const Area* area = &graph_.plans_.area_at(dry_[i]);
    if (area == last || !can_stand(rules_, world_, dry_[i])) continue;
    last = area;
    arrival.anchor = dry_[i];
    add(edge, arrival, spot);
  }
  for (World& falling : in_mid_air_) {
    const Footing takeoff = falling.sol.takeoff;
    world_ = std::move(falling);
    arrival = save(arrival.stones, edge);
    for (const Cell side : four_sides) {
      for (const auto& stride :
           {step_toward(rules_, world_, takeoff, side), leap_toward(rules_, world_, takeoff, side)}) {
        if (!stride) continue;
        arrival.anchor = stride->to;
        add(edge, arrival, spot);
      }
    }
  }
}

template <class Deed>
void Expansion::try_from(Footings spots, const Edge& edge, Id stones, Deed deed) {
  first_of_deed_ = edges_.size();
  while (!spots.empty()) {
    const Footing spot = spots.back();
    spots.pop_back();
    restore(spot);
    const Scope scope{rules_, world_, events_};
    Edge tried = edge;
    deed(scope, tried);
    const bool is_settled = settle(scope, &in_mid_air_);
    State arrival = save(stones, edge);
    if (!is_settled) continue;

    tried.is_chancy = std::ranges::any_of(
        events_, [](const Event& event) { return std::holds_alternative<event::Rescued>(event); });
    tried.is_telling = std::ranges::any_of(events_, is_telling);
    add(tried, arrival, spot);
    note_touched_cells();
    const auto is_touched = [this](Footing footing) {
      return std::ranges::find(touched_, footing.cell) != touched_.end();
    };
    if (arrival.is_felt || arrival.anchor != spot || graph_.bench_.changes().has_sol || is_touched(spot) ||
        tried.is_chancy || !in_mid_air_.empty()) {
      add_chancy_edges(tried, arrival, spot);
      continue;
    }

    const Area* last = &graph_.plans_.area_at(spot);
    std::erase_if(spots, [&](Footing other) {
      if (is_touched(other)) return false;
      const Area* area = &graph_.plans_.area_at(other);
      arrival.anchor = other;
      if (std::exchange(last, area) != area || inspected_ != nullptr) add(tried, arrival, other);
      return true;
    });
  }
}

void Expansion::try_walking() {
  const Edge edge(Edge::Kind::walk);
  for (const Footing exit : area_->exits) {
    State arrival = state_;
    arrival.woken = woken_;
    if (state_.is_felt) {
      restore(state_.anchor);
      const Scope scope{rules_, world_, events_};
      place_sol(world_.sol, exit);
      follow_sol(scope);
      // Waking all makes worlds equal that differ only in whom he has brushed past.
      world_.things.wake_all();
      world_.changed_nouns = ~std::uint64_t{0};
      doze(rules_, world_);
      arrival = save(state_.stones, edge);
    }
    arrival.anchor = exit;
    add(edge, arrival, exit);
  }
}

void Expansion::try_plunging() {
  if (!state_.shore || std::ranges::none_of(area_->footings, [this](Footing footing) {
        return brink_at(rules_, world_, footing).has_value();
      }))
    return;
  State arrival = state_;
  arrival.anchor = *state_.shore;
  arrival.woken = woken_;
  add(Edge(Edge::Kind::plunge), arrival, state_.anchor);
}

void Expansion::try_the_hand() {
  Shelves& shelves = graph_.shelves_;
  for (const Id id : shelves.edits(state_.stones, area_->reach)) {
    const Shelves::Edit& edit = shelves.edit(id);
    const Offer offer = shelves.offer_for(edit.handling);
    restore(state_.anchor);
    const std::vector<Sentence> laws = world_.laws;
    try_from(spots_for(offer.fixture), Edge(Edge::Kind::edit, id), edit.set,
             [&](const Scope& scope, Edge& edge) {
               shelves.lay_out(world_, edit.from);
               take_up(scope, offer);
               edge.is_move = offer.use == Use::split || offer.use == Use::merge || world_.laws != laws;
             });
  }

  if (can_draw_ || graph_.limits_.without_drawing) return;
  for (Id i = 0; i < rules_.level.unlocks.size(); ++i) {
    const Offer offer{Use::unlock, Fixture{Fixture::Kind::unlock, static_cast<int>(i)}};
    restore(state_.anchor);
    try_from(spots_for(offer.fixture), Edge(Edge::Kind::unlock, i), state_.stones,
             [&](const Scope& scope, Edge&) { take_up(scope, offer); });
  }
}

void Expansion::try_command(const Sentence& command) {
  // The first word waits wherever he goes, so only the second says where he stands.
  Footings spots;
  if (can_draw(command.subject) || can_draw(command.verb)) {
    spots = area_->footings;
  } else {
    for (const RuneInReach& rune : runes_) {
      if ((rune.word == command.subject || rune.word == command.verb) &&
          std::ranges::count(spots, rune.from) == 0)
        spots.push_back(rune.from);
    }
  }
  try_from(std::move(spots), Edge(Edge::Kind::say, Edge::detail_of(command)), state_.stones,
           [&](const Scope& scope, Edge&) {
             constexpr int any_rune = 0;  // Whether they are heard is settled already.
             play_word(scope, {command.subject, any_rune});
             play_word(scope, {command.verb, any_rune});
           });
}

void Expansion::try_commands() {
  const Vocabulary& vocabulary = graph_.vocabulary_;
  const auto is_playable = [this](WordId word) { return can_play(word); };
  std::vector<WordId> verbs;
  std::ranges::copy_if(vocabulary.verbs, std::back_inserter(verbs), is_playable);
  if (verbs.empty()) return;

  restore(state_.anchor);
  const bool has_echo = world_.held || std::ranges::count(world_.called_listeners, true) > 0;
  for (const WordId noun : vocabulary.live_nouns) {
    if (!can_play(noun)) continue;
    for (const WordId verb : verbs) try_command({noun, verb});
  }
  const auto idle = std::ranges::find_if(vocabulary.idle_nouns, is_playable);
  if (!has_echo || idle == vocabulary.idle_nouns.end()) return;
  // With a drawn word he can stand anywhere, so no other pair does more.
  if (can_draw(*idle)) return try_command({*idle, verbs.front()});
  for (const WordId noun : vocabulary.idle_nouns) {
    for (std::size_t i = 0; i < verbs.size() && can_play(noun); ++i) try_command({noun, verbs[i]});
  }
}

std::vector<Edge> Expansion::edges() {
  try_plunging();
  try_walking();
  if (is_in_motion_)
    try_from(area_->footings, Edge(Edge::Kind::wait), state_.stones,
             [](const Scope& scope, Edge&) { take_beat(scope); });
  try_the_hand();
  try_commands();
  return std::move(edges_);
}

Inspection Expansion::inspect(const Edge& edge) {
  inspection_ = {.is_in_motion = is_in_motion_ || state_.is_felt,
                 .can_draw = can_draw_,
                 .reach = area_->reach,
                 .laws_before = world_.laws};
  for (const RuneInReach& rune : runes_) inspection_.runes.emplace_back(rune.word, rune.fixture);
  inspected_ = &edge;
  edges();
  std::vector<Footing>& spots = inspection_.spots;
  std::sort(spots.begin(), spots.end());
  spots.erase(std::unique(spots.begin(), spots.end()), spots.end());
  inspection_.is_anywhere = spots == area_->footings && !state_.is_felt;
  return std::move(inspection_);
}

}  // namespace rephrased
