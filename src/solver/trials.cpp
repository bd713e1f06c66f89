#include "solver/trials.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/match.hpp"
#include "solver/settle.hpp"
#include "world/behaviour.hpp"
#include "world/rescue.hpp"
#include "world/space.hpp"
#include "world/walking.hpp"

namespace rephrased {

Trials::Trials(Graph& graph, const State& state, Method method)
    : graph_(graph), rules_(graph.rules()), world_(graph.bench_.world), method_(method), start_(state) {
  restore(state.anchor);
  graph.plans_.show(world_, state.is_felt);
  area_ = &graph.plans_.area_at(state.anchor);
  dry_.reserve(area_->footings.size());
  for (const Footing footing : area_->footings) {
    if (is_dry_spot(world_, surface_below(rules_, world_, footing))) dry_.push_back(footing);
  }
}

std::uint64_t Trials::likeness() const {
  Hash hash;
  hash.add(start_.scene, start_.stones, start_.shore ? packed(*start_.shore) : -1, dry_.size());
  for (const Footing footing : dry_) hash.add(packed(footing));
  for (const Footing footing : area_->footings) hash.add(packed(footing));
  return hash.value();
}

void Trials::begin_from(Id scene) {
  start_.scene = scene;
  gone_.clear();
  std::ranges::copy_if(area_->footings, std::back_inserter(gone_),
                       [this](Footing footing) { return !can_stand(rules_, world_, footing); });
}

Scope Trials::restore(Footing spot) {
  graph_.bench_.load(start_.scene);
  graph_.shelves_.lay_out(world_, graph_.shelves_.first_of(start_.stones));
  graph_.bench_.stand_at(spot);
  world_.sol.dry_spots.assign(1, centre_of(shore_for(spot).value_or(spot)));
  world_.sol.carry.reset();
  world_.sol.ledge_grace = 0;
  world_.wave.reset();
  world_.waiting.reset();
  world_.won = world_.watching = world_.hurried = false;
  world_.tick = 0;
  world_.until_beat = ticks_per_beat;
  events_.clear();
  in_mid_air_.clear();
  return {rules_, world_, events_};
}

std::optional<Footing> Trials::shore_for(Footing spot) const {
  if (dry_.empty()) return start_.shore;
  if (dry_.size() == area_->footings.size()) return spot;
  if (std::binary_search(dry_.begin(), dry_.end(), spot)) return spot;
  return std::ranges::min(dry_, {}, [spot](Footing dry) { return steps_between(dry.cell, spot.cell); });
}

void Trials::save(State& arrival) {
  arrival.anchor = world_.sol.passing;
  arrival.shore.reset();
  arrival.is_felt = is_sol_felt(rules_, world_);
  arrival.scene = graph_.bench_.save();
  if (graph_.shelves_.is_exact()) arrival.stones = graph_.shelves_.set_of(graph_.shelves_.layout_of(world_));
  graph_.plans_.show(world_, arrival.is_felt);
}

void Trials::add(Edge edge, State arrival, Footing spot) {
  if (!graph_.plans_.area_at(arrival.anchor).has_dry_ground) arrival.shore = shore_for(spot);
  edge.to = world_.won ? winning_state : graph_.enter(arrival);
  if (inspected != nullptr && inspected->is_same_as(edge) && inspected->is_chancy == edge.is_chancy) {
    inspection.spots.push_back(spot);
    inspection.laws_after = world_.laws;
  }
  for (Edge& known : std::span(edges).subspan(first_of_deed_)) {
    if (!known.is_same_as(edge)) continue;
    known.is_chancy = known.is_chancy && edge.is_chancy;
    return;
  }
  edges.push_back(edge);
}

void Trials::note_touched_cells(int beats) {
  touched_cells_.clear();
  for (const Event& event : events_) {
    match(
        event,
        [this](const event::Moved& e) {
          touched_cells_.insert(touched_cells_.end(), {e.from.cell, world_.things[e.thing].cell});
        },
        [this](const event::Scorched& e) { touched_cells_.push_back(world_.things[e.thing].cell); },
        [this](const event::Flickered& e) { touched_cells_.push_back(world_.things[e.thing].cell); },
        [this](const event::GateMoved& e) {
          touched_cells_.push_back(rules_.level.gates[e.gate].place.cell);
        },
        [](const auto&) {});
  }

  // On a thing that jams a gate he would be holding it too, though it does not move.
  for (std::size_t i = 0; i < rules_.level.gates.size(); ++i) {
    const Cell cell = rules_.level.gates[i].place.cell;
    if (world_.open_gates[i] && !world_.things.in_cell(cell).empty()) touched_cells_.push_back(cell);
  }
  for (const Sentence& sentence : world_.standing) {
    if (std::ranges::none_of(rules_.behaviours_of(sentence.verb), &Behaviour::may_notice_sol)) continue;
    for (const ThingId id : world_.things.named(sentence.subject)) {
      for (const Cell side : here_and_beside) touched_cells_.push_back(world_.things[id].cell + side);
    }
  }

  // What changed at one stroke concerns him only if it took his footing.
  const std::vector<Cell>& changed = graph_.bench_.changes().cells;
  lost_ = gone_;
  if (beats > 1) {
    touched_cells_.insert(touched_cells_.end(), changed.begin(), changed.end());
  } else if (!graph_.plans_.is_showing(*area_)) {
    for (const Footing footing : area_->footings) {
      if (std::ranges::count(changed, footing.cell) > 0 && !can_stand(rules_, world_, footing))
        lost_.push_back(footing);
    }
  }
}

bool Trials::is_touched(Footing footing) const {
  return std::ranges::count(touched_cells_, footing.cell) > 0 || std::ranges::count(lost_, footing) > 0;
}

bool Trials::has_all_untouched(const Area& area) const {
  auto next = area.footings.begin();
  return std::ranges::all_of(area_->footings, [&](Footing footing) {
    while (next != area.footings.end() && *next < footing) ++next;
    return (next != area.footings.end() && *next == footing) || is_touched(footing);
  });
}

void Trials::stand_for_the_untouched(const Edge& edge, State arrival) {
  const Area* last = &graph_.plans_.area_at(arrival.anchor);
  const bool is_one_area = inspected == nullptr && (last == area_ || has_all_untouched(*last));
  if (is_one_area && touched_cells_.empty() && lost_.empty()) return untried_.clear();
  std::erase_if(untried_, [&](Footing other) {
    if (is_touched(other)) return false;
    if (is_one_area) return true;
    const Area* area = &graph_.plans_.area_at(other);
    arrival.anchor = other;
    if (std::exchange(last, area) != area || inspected != nullptr) add(edge, arrival, other);
    return true;
  });
}

// A proof must allow for these, though a plan does without them if it can.
void Trials::add_chancy_edges(Edge edge, State arrival, Footing spot) {
  const bool was_rescued = edge.is_chancy;
  edge.is_chancy = true;
  const Area* last = &graph_.plans_.area_at(arrival.anchor);
  const bool is_one_area = inspected == nullptr && last == area_;
  for (std::size_t i = 0; was_rescued && !is_one_area && i < dry_.size(); ++i) {
    const Area* area = &graph_.plans_.area_at(dry_[i]);
    if (area == last || !can_stand(rules_, world_, dry_[i])) continue;
    last = area;
    arrival.anchor = dry_[i];
    add(edge, arrival, spot);
  }
  for (World& falling : in_mid_air_) {
    const Footing takeoff = falling.sol.takeoff;
    world_ = std::move(falling);
    save(arrival);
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

void Trials::try_from(std::span<const Footing> spots, const Edge& edge, const State& arrival,
                      const Deed& deed) {
  first_of_deed_ = edges.size();
  for (untried_.assign(spots.begin(), spots.end()); !untried_.empty();) {
    const Footing spot = untried_.back();
    untried_.pop_back();
    const Scope scope = restore(spot);
    Edge tried = edge;
    deed(scope, tried);
    const std::optional<int> beats = settle(scope, &in_mid_air_);
    State end = arrival;
    save(end);
    if (!beats) continue;

    tried.is_chancy = std::ranges::any_of(
        events_, [](const Event& event) { return std::holds_alternative<event::Rescued>(event); });
    tried.is_telling = is_telling(events_);
    add(tried, end, spot);
    const bool concerns_sol = end.is_felt || end.anchor != spot || graph_.bench_.changes().has_sol ||
                              tried.is_chancy || !in_mid_air_.empty();
    if (concerns_sol) {
      add_chancy_edges(tried, end, spot);
    } else if (method_ == Method::quick && !untried_.empty()) {
      note_touched_cells(*beats);
      if (!is_touched(spot)) stand_for_the_untouched(tried, end);
    }
  }
}

bool is_telling(const Events& events) {
  using namespace event;
  return std::ranges::any_of(events, [](const Event& each) {
    return match(each, []<class Kind>(const Kind&) {
      return std::disjunction_v<std::is_same<Kind, Affected>, std::is_same<Kind, Released>,
                                std::is_same<Kind, Renamed>, std::is_same<Kind, GateMoved>,
                                std::is_same<Kind, StoneSplit>, std::is_same<Kind, StonesMerged>>;
    });
  });
}

}  // namespace rephrased
