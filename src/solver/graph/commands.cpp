// The part of an expansion that speaks.
#include <algorithm>

#include "base/hash.hpp"
#include "language/meaning.hpp"
#include "solver/graph/expansion.hpp"
#include "solver/graph/settle.hpp"
#include "world/sentences/speech.hpp"
#include "world/sentences/wave.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

// While a wave runs, a thing meets only what is in its own cell and the sentences about its noun.
bool is_held_in_isolation(const Rules& rules, const World& world) {
  const WordId noun = world.held->subject;
  if (std::ranges::count(world.laws, noun, &Sentence::subject) > 0) return false;
  for (const ThingId id : world.things.named(noun)) {
    if (id == rules.sol) return false;
    for (const ThingId other : world.things.in_cell(world.things[id].cell)) {
      if (other != id && other != rules.sol) return false;
    }
  }
  return true;
}

bool is_any_falling(const Scope& scope) {
  return std::ranges::any_of(scope.events, [&scope](const Event& event) {
    const auto* released = std::get_if<event::Released>(&event);
    return released != nullptr &&
           !is_held_up(scope.rules, scope.world, released->thing, place_of(scope.thing(released->thing)));
  });
}

}  // namespace

std::optional<bool> Expansion::let_go() {
  const Scope scope = trials_.restore(state_.anchor);
  if (method_ != Method::quick || state_.is_felt) return std::nullopt;
  if (!world_.held) return false;
  if (!is_held_in_isolation(rules_, world_)) return std::nullopt;

  const auto release = [&] {
    launch_wave(scope, {}, world_.laws, std::nullopt);
    finish_wave(scope);
    // Or what grows back where he stands would throw him out, in a scene that is for all his spots.
    put_in_the_air(world_.sol);
  };
  release();
  const bool is_plain = !is_sol_felt(rules_, world_) && !has_event<event::Renamed>(scope.events);
  const bool is_seen = is_telling(scope.events);
  // If a beat changes nothing, it does not matter which things were woken. One would use up the turn of what
  // is slow.
  if (is_plain && !world_.is_offbeat && !is_any_falling(scope)) {
    take_beat(scope);
    if (world_.things.any_awake()) {
      graph_.scenes_.save();
      trials_.restore(state_.anchor);
      release();
    }
  }
  const Id scene = graph_.scenes_.save();
  if (!is_plain || graph_.scenes_.changes().has_sol) return std::nullopt;
  trials_.begin_from(scene);
  return is_seen;
}

std::uint64_t Expansion::likeness_for_speech() const {
  Hash hash;
  hash.add(trials_.scene(), trials_.hash_of_place(), woken_);
  for (const RuneInReach& rune : runes_) hash.add(rune.word, packed(rune.from));
  return hash.value();
}

void Expansion::recall_or_try(std::span<const Footing> spots, Edge edge, const Trials::Deed& speak) {
  const auto try_it = [&] { trials_.try_from(spots, edge, {.stones = state_.stones}, speak); };
  ChangeMemo& changes = graph_.changes_;
  if (method_ != Method::quick || trials_.inspected != nullptr || state_.is_felt || is_in_motion_ ||
      spots.empty() || !changes.turn_to(trials_.scene(), state_.stones))
    return try_it();
  graph_.budget_.check();
  const ChangeMemo::Change change = changes.change_by(
      edge.command(), [this](Footing spot) { return trials_.restore(spot); }, speak);
  if (!change.is_plain) return try_it();

  const Id scene = changes.scene_after(change);
  Hash key;
  key.add(trials_.hash_of_place(), changes.floors(), change.floors);
  for (const Footing spot : spots.first(spots.size() == area_.footings.size() ? 0 : spots.size()))
    key.add(packed(spot));
  std::vector<Edge>& edges = trials_.edges;
  if (const auto known = graph_.arrivals_.find(key.value())) {
    edge.is_telling = change.is_telling;
    for (ArrivalMemo::Arrival arrival : *known) {
      arrival.state.scene = scene;
      edge.to = arrival.is_win ? winning_state : graph_.admit(arrival.state);
      edge.is_chancy = arrival.is_chancy;
      edges.push_back(edge);
    }
    return graph_.budget_.spend(16 + 8 * known->size());
  }

  const std::size_t first = edges.size();
  try_it();
  std::vector<ArrivalMemo::Arrival> arrivals;
  for (const Edge& found : std::span(edges).subspan(first)) {
    const bool is_win = found.to == winning_state;
    const State state = is_win ? State{scene} : graph_[found.to];
    // Where he has made a difference after all, it may be to something that the key leaves out.
    if (state.scene != scene || state.is_felt) return;
    arrivals.push_back({state, is_win, found.is_chancy});
  }
  graph_.arrivals_.keep(key.value(), arrivals);
}

void Expansion::try_command(const Sentence& command) {
  const Edge edge(Edge::Kind::say, Edge::detail_of(command));
  // The first word waits wherever he goes, so only the second says where he stands.
  const bool is_drawn = can_draw(command.subject) || can_draw(command.verb);
  Footings by_runes;
  for (const RuneInReach& rune : runes_) {
    if (!is_drawn && (rune.word == command.subject || rune.word == command.verb) &&
        std::ranges::count(by_runes, rune.from) == 0)
      by_runes.push_back(rune.from);
  }
  recall_or_try(is_drawn ? area_.footings : by_runes, edge, [&command](const Scope& scope) {
    constexpr int any_rune = 0;  // Whether they are heard is settled already.
    play_word(scope, {command.subject, any_rune});
    play_word(scope, {command.verb, any_rune});
  });
}

void Expansion::try_idle_commands(std::span<const WordId> verbs) {
  const std::vector<WordId>& nouns = graph_.vocabulary_.idle_nouns;
  const auto idle = std::ranges::find_if(nouns, [this](WordId noun) { return can_play(noun); });
  if (idle == nouns.end()) return;
  // With a drawn word he can stand anywhere, so no other pair does more.
  if (can_draw(*idle)) return try_command({*idle, verbs.front()});
  for (const WordId noun : nouns) {
    for (std::size_t i = 0; i < verbs.size() && can_play(noun); ++i) try_command({noun, verbs[i]});
  }
}

void Expansion::try_commands() {
  const auto playable = [this](const std::vector<WordId>& words) {
    std::vector<WordId> found;
    found.reserve(words.size());
    std::ranges::copy_if(words, std::back_inserter(found), [this](WordId word) { return can_play(word); });
    return found;
  };
  const std::vector<WordId> verbs = playable(graph_.vocabulary_.verbs);
  if (verbs.empty()) return;

  // What renews the held command does not let it go.
  trials_.restore(state_.anchor);
  const bool has_echo = world_.held || std::ranges::count(world_.called_listeners, true) > 0;
  const auto meaning = [this](WordId verb) { return meaning_of(rules_.lexicon, world_.laws, verb); };
  const Sentence held = world_.held.value_or(Sentence{});
  std::vector<Sentence> commands;
  std::vector<Sentence> renewals;
  for (const WordId noun : playable(graph_.vocabulary_.live_nouns)) {
    for (const WordId verb : verbs) {
      commands.push_back({noun, verb});
      if (noun == held.subject && meaning(verb) == meaning(held.verb)) renewals.push_back({noun, verb});
    }
  }
  for (const Sentence& command : renewals) try_command(command);

  const std::optional<bool> is_seen_to_go = let_go();
  const bool shares = is_seen_to_go && trials_.inspected == nullptr;
  SpeechMemo& memo = graph_.speech_;
  std::vector<Edge>& edges = trials_.edges;
  const std::size_t first = edges.size();
  if (shares) memo.turn_to(likeness_for_speech(), commands.size());
  for (std::size_t i = 0; i < commands.size(); ++i) {
    if (std::ranges::count(renewals, commands[i]) > 0) continue;
    if (const auto known = shares ? memo.find(i) : std::nullopt) {
      edges.insert(edges.end(), known->begin(), known->end());
      continue;
    }
    const std::size_t before = edges.size();
    try_command(commands[i]);
    if (shares) memo.keep(i, std::span(edges).subspan(before));
  }
  if (has_echo) try_idle_commands(verbs);
  for (std::size_t i = first; i < edges.size() && is_seen_to_go == true; ++i) edges[i].is_telling = true;
}

}  // namespace rephrased
