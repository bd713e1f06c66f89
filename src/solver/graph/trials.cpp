#include "solver/graph/trials.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/match.hpp"
#include "solver/graph/settle.hpp"
#include "solver/walking/reach.hpp"
#include "world/sol/dry_spots.hpp"
#include "world/sol/motion.hpp"
#include "world/sol/rescue.hpp"
#include "world/sol/space.hpp"
#include "world/sol/walking.hpp"

namespace rephrased {

Trials::Trials(Graph& graph, const State& state, Method method)
    : graph_(graph),
      rules_(graph.rules()),
      world_(graph.scenes_.world),
      method_(method),
      start_(state),
      shores_(graph.shore_sets_[state.shores]),
      touched_cells_(graph.touched_cells_),
      bystanders_(graph.bystanders_) {
  restore(state.anchor);
  graph.plans_.show(world_, state.is_felt);
  area_ = &graph.plans_.area_at(state.anchor);
  dry_.reserve(area_->footings.size());
  for (const Footing footing : area_->footings) {
    const bool is_dry_here = is_ashore(footing);
    if (is_dry_here) dry_.push_back(footing);
    hash_of_place_ += Hash().add(std::int64_t{packed(footing)} * 2 + (is_dry_here ? 1 : 0)).value();
  }
  hash_of_place_ = Hash().add(hash_of_place_, state.stones, state.shores).value();
  home_shores_.assign(dry_.begin(), dry_.end());
  bystanders_.set_area(area_->footings, dry_);
  graph.budget_.spend(200 + 2 * area_->footings.size());
}

void Trials::begin_from(Id scene) {
  start_.scene = scene;
  gone_.clear();
  std::ranges::copy_if(area_->footings, std::back_inserter(gone_),
                       [this](Footing footing) { return !can_stand(rules_, world_, footing); });
}

Scope Trials::restore(Footing spot) {
  graph_.scenes_.load(start_.scene);
  graph_.stone_layouts_.lay_out(world_, graph_.stone_layouts_.first_of(start_.stones));
  graph_.scenes_.stand_at(spot);
  graph_.scenes_.clear_scratch();
  events_.clear();
  in_mid_air_.clear();
  return {rules_, world_, events_};
}

Shore Trials::likeliest_shore(Footing spot) const {
  if (dry_.size() == area_->footings.size() || is_dry(spot)) return spot;
  const auto distance = [spot](const Shore& shore) {
    return shore ? steps_between(shore->cell, spot.cell) : std::numeric_limits<int>::max();
  };
  const Shores& shores = shores_.empty() ? home_shores_ : shores_;
  return shores.empty() ? Shore() : std::ranges::min(shores, {}, distance);
}

Shores Trials::possible_shores(Footing spot) const {
  Shores all = home_shores_;
  if (!is_dry(spot)) all.insert(all.end(), shores_.begin(), shores_.end());
  return all;
}

void Trials::save(State& arrival) {
  arrival.anchor = world_.sol.passing;

  arrival.is_felt = is_sol_felt(rules_, world_);
  arrival.scene = graph_.scenes_.save();
  if (graph_.stone_layouts_.is_exact())
    arrival.stones = graph_.stone_layouts_.set_of(graph_.stone_layouts_.layout_of(world_));
  graph_.plans_.show(world_, arrival.is_felt);
  graph_.budget_.spend(40 + 2 * world_.things.size());
}

// Off dry ground he still has the shore that he came from, or else one of this area, if he has trodden it.
void Trials::add(Edge edge, State arrival, Footing spot) {
  arrival.shores = 0;
  const Area& area = graph_.plans_.area_at(arrival.anchor);
  if ((&area == area_ && shores_.empty()) || is_ashore(arrival.anchor)) return add_one(edge, arrival, spot);

  graph_.budget_.spend(2 * (dry_.size() + shores_.size()));
  if (!shores_.empty() && !is_dry(spot)) {
    arrival.shores = graph_.shore_sets_.left_behind(rules_, world_, area, shores_);
    add_one(edge, arrival, spot);
    if (dry_.empty()) return;
    edge.is_chancy = true;
  }
  arrival.shores = graph_.shore_sets_.left_behind(rules_, world_, area, home_shores_);
  add_one(edge, arrival, spot);
}

void Trials::add_one(Edge edge, const State& arrival, Footing spot) {
  edge.to = world_.won ? winning_state : graph_.enter(arrival);
  if (inspected != nullptr && inspected->is_same_as(edge) && inspected->is_chancy == edge.is_chancy) {
    inspection.spots.push_back(spot);
    inspection.laws_after = laws_made_.value_or(world_.laws);

    inspection.is_idle = !has_event<event::Affected>(events_) && !has_event<event::Overheard>(events_);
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
          touched_cells_.insert(e.from.cell);
          touched_cells_.insert(world_.things[e.thing].cell);
        },
        // A law that came and went leaves no other trace, wherever it acted.
        [this](const event::AltarRewritten&) { touched_cells_.insert_all(); },
        [this](const event::Scorched& e) { touched_cells_.insert(world_.things[e.thing].cell); },
        [this](const event::Flickered& e) { touched_cells_.insert(world_.things[e.thing].cell); },
        [this](const event::GateMoved& e) { touched_cells_.insert(rules_.level.gates[e.gate].place.cell); },
        [](const auto&) {});
  }

  // On a thing that jams a gate he would be holding it too, though it does not move.
  for (std::size_t i = 0; i < rules_.level.gates.size(); ++i) {
    const Cell cell = rules_.level.gates[i].place.cell;
    if (world_.open_gates[i] && !world_.things.in_cell(cell).empty()) touched_cells_.insert(cell);
  }
  for (std::size_t i = 0; i < world_.things.size(); ++i) {
    const Thing& thing = world_.things[static_cast<ThingId>(i)];
    if (!may_notice_sol(rules_, thing)) continue;
    for (const Cell side : here_and_beside) touched_cells_.insert(thing.cell + side);
  }

  // What changed at one stroke concerns him only if it took his footing.
  const std::vector<Cell>& changed = graph_.scenes_.changes().cells;
  lost_ = gone_;
  if (beats > 1) {
    for (const Cell cell : changed) touched_cells_.insert(cell);
  } else if (!graph_.plans_.is_showing(*area_)) {
    for (const Cell cell : changed) {
      auto at = std::lower_bound(area_->footings.begin(), area_->footings.end(), Footing{cell, void_height});
      for (; at != area_->footings.end() && at->cell == cell; ++at) {
        if (!can_stand(rules_, world_, *at)) lost_.push_back(*at);
      }
    }
  }

  std::sort(lost_.begin(), lost_.end());
  graph_.budget_.spend(touched_cells_.size() + lost_.size());
}

bool Trials::is_touched(Footing footing) const {
  return touched_cells_.contains(footing.cell) ||
         (!lost_.empty() && std::binary_search(lost_.begin(), lost_.end(), footing));
}

bool Trials::has_all_untouched(const Area& area) const {
  auto next = area.footings.begin();
  return std::ranges::all_of(area_->footings, [&](Footing footing) {
    while (next != area.footings.end() && *next < footing) ++next;
    return (next != area.footings.end() && *next == footing) || is_touched(footing);
  });
}

void Trials::stand_for_the_untouched(const Edge& edge, State arrival) {
  Footings& untried = log_.untried;
  const Area* first = &graph_.plans_.area_at(arrival.anchor);
  const bool is_one_area = inspected == nullptr && (first == area_ || has_all_untouched(*first));
  // Whether it matters to his shores that he stood, or now stands, on dry ground.
  const bool parts_shores = !is_one_area || !shores_.empty() || first != area_;
  if (!parts_shores && touched_cells_.empty() && lost_.empty()) return untried.clear();

  graph_.budget_.spend(untried.size() * (parts_shores ? 3 : 1));
  const bool is_plain = is_one_area && is_bare_ground(arrival.anchor);
  std::tuple<const Area*, bool, bool> last{};
  for (std::size_t i = 0; parts_shores && i < untried.size(); ++i) {
    const Footing other = arrival.anchor = untried[i];
    // The trial itself has stood for all bare ground in its area.
    if ((is_plain && is_bare_ground(other)) || is_touched(other)) continue;
    const bool is_now_dry = is_ashore(other);
    const std::tuple kind(is_one_area ? first : &graph_.plans_.area_at(other), is_now_dry,
                          is_now_dry || is_dry(other));
    if (std::exchange(last, kind) != kind || inspected != nullptr) add(edge, arrival, other);
  }
  std::erase_if(untried, [this](Footing other) { return !is_touched(other); });
}

void Trials::stand_for_bystanders(Edge edge, State arrival) {
  using Bystander = Bystanders::Bystander;
  Footings& untried = log_.untried;
  if (untried.empty() || !bystanders_.is_complete()) return;
  const std::span<const Bystander> all = bystanders_.all();
  graph_.budget_.spend(8 * all.size());
  // Those who are thrown back share what follows, so one that is lost spoils it for all of them.
  const auto is_untried = [&](const Bystander& one) { return std::ranges::count(untried, one.start) > 0; };
  const bool are_returns_known = std::ranges::none_of(all, [&](const Bystander& one) {
    return one.shore ? one.fate == Bystander::Fate::unknown
                     : one.fate == Bystander::Fate::thrown && !is_untried(one);
  });
  std::optional<Footing> thrown_from;
  const auto add_at = [&](Footing end, bool has_won, Footing spot) {
    arrival.anchor = end;
    world_.won = has_won;
    add(edge, arrival, spot);
    world_.won = false;
  };
  std::erase_if(untried, [&](Footing spot) {
    const auto one = std::ranges::find_if(
        all, [spot](const Bystander& each) { return each.start == spot && !each.shore; });
    if (one == all.end()) return false;
    if (one->fate == Bystander::Fate::stands) add_at(one->at, one->has_won, spot);
    if (one->fate == Bystander::Fate::thrown && are_returns_known) thrown_from = spot;
    return one->fate == Bystander::Fate::stands || thrown_from == spot;
  });
  if (!thrown_from) return;
  edge.is_chancy = true;
  for (const Bystander& one : all) {
    if (one.shore && one.fate == Bystander::Fate::stands) add_at(one.at, one.has_won, *thrown_from);
  }
  add_returns(edge, arrival, *thrown_from);
}

void Trials::add_returns(Edge edge, State arrival, Footing spot) {
  const std::tuple returns(arrival.scene, arrival.stones, is_dry(spot) || shores_.empty());
  if (std::ranges::count(returned_to_, returns) > 0 && inspected == nullptr && !world_.won) return;
  if (!world_.won) returned_to_.push_back(returns);
  edge.is_chancy = true;
  std::pair<const Area*, bool> last{};
  // Returns whether he can stand there.
  const auto return_to = [&](const Shore& shore) {
    const Area* area = shore ? graph_.plans_.area_if_firm(*shore) : nullptr;
    if (area == nullptr) return false;
    arrival.anchor = *shore;
    if (const std::pair kind(area, is_ashore(*shore)); std::exchange(last, kind) != kind)
      add(edge, arrival, spot);
    return true;
  };
  bool are_all_firm = true;
  for (const Shore& shore : home_shores_) are_all_firm = return_to(shore) && are_all_firm;
  for (const Shore& shore : is_dry(spot) ? std::span<const Shore>() : shores_)
    are_all_firm = return_to(shore) && are_all_firm;
  if (!are_all_firm) return_to(last_resort(rules_, world_));
  graph_.budget_.spend(2 * (home_shores_.size() + shores_.size()));
}

bool Trials::is_still_since_rescue() const {
  const auto rescue = std::ranges::find_if(
      events_, [](const Event& event) { return std::holds_alternative<event::Rescued>(event); });
  const auto is_his_own = [](const Event& event) { return std::holds_alternative<event::Landed>(event); };
  return rescue != events_.end() && std::all_of(rescue + 1, events_.end(), is_his_own) &&
         !world_.things.any_awake() && !may_any_notice_sol(rules_, world_) && !is_sol_felt(rules_, world_);
}

// A shore where something happens needs a trial of its own, since it may happen to him.
void Trials::try_other_shores(const Outcome& first, Footing spot, const State& arrival, const Deed& deed) {
  add_returns(first.edge, first.end, spot);
  note_touched_cells(first.beats.value_or(2));
  Shores disturbed = method_ == Method::quick && shores_.empty() && is_still_since_rescue()
                         ? Shores{}
                         : possible_shores(spot);
  std::erase(disturbed, likeliest_shore(spot));
  std::erase_if(disturbed,
                [this](const Shore& shore) { return shore && !touched_cells_.contains(shore->cell); });
  // So does the last resort, if it is to make him a floor.
  for (const Shore& shore :
       can_stand(rules_, world_, last_resort(rules_, world_)) ? Shores{} : possible_shores(spot)) {
    if (!shore || can_stand(rules_, world_, *shore)) continue;
    disturbed.push_back(shore);
    break;
  }
  add_flights(first, spot);

  Edge edge = first.edge;
  edge.is_chancy = true;
  for (const Shore& shore : disturbed) add_flights(run(spot, shore, edge, arrival, deed), spot);
}

void Trials::add_landings(Edge edge, State arrival, Footing spot) {
  edge.is_chancy = true;
  const Footing takeoff = world_.sol.takeoff;
  const int fell_from = world_.sol.at.z;
  for (int ticks = 0; fell_from + highest_after(ticks) >= lowest_fall; ticks += ticks_per_beat) {
    save(arrival);
    const auto land = [&](Footing floor) {
      arrival.anchor = floor;
      // A floor that comes up under him lifts him by a metre.
      if (floor.height * metre <= fell_from + highest_after(ticks) + metre) add(edge, arrival, spot);
    };
    const Footing below{takeoff.cell,
                        surface_below(rules_, world_, {takeoff.cell, takeoff.height + 1}).height};
    if (can_stand(rules_, world_, below)) land(below);
    for (const Cell side : four_sides) {
      for (const auto take : {step_toward, leap_toward}) {
        if (const std::optional<Stride> stride = take(rules_, world_, takeoff, side)) land(stride->to);
      }
    }
    if (!can_stand(rules_, world_, takeoff) && brink_at(rules_, world_, takeoff))
      add_returns(edge, arrival, spot);
    if (!world_.things.any_awake()) return;

    graph_.scenes_.stand_at(takeoff);
    pass_beat_in_the_air({rules_, world_, events_}, graph_.budget_);
  }
  save(arrival);
}

void Trials::add_flights(const Outcome& outcome, Footing spot) {
  for (World& falling : std::exchange(in_mid_air_, {})) {
    world_ = std::move(falling);
    add_landings(outcome.edge, outcome.end, spot);
  }
}

Trials::Outcome Trials::run(Footing spot, const Shore& shore, Edge edge, const State& arrival,
                            const Deed& deed, bool is_leading) {
  const Scope scope = restore(spot);
  if (shore) world_.sol.dry_spots.push_back(centre_of(*shore));
  deed(scope);
  edge.is_move = has_move(events_);
  if (inspected != nullptr) laws_made_ = world_.laws;  // Things may rewrite them before all is at rest.
  const bool has_bystanders = is_leading && method_ == Method::quick && inspected == nullptr;
  has_bystanders ? bystanders_.begin(shores_.empty()) : bystanders_.give_up();
  Outcome outcome{edge, arrival,
                  settle(scope, inspected == nullptr ? &graph_.budget_ : nullptr, &in_mid_air_,
                         has_bystanders ? &bystanders_ : nullptr)};
  // What he woke as he was moved would only make another state of the same.
  if (world_.sol.passing != spot || has_event<event::Rode>(events_)) sleep_if_still(rules_, world_);
  outcome.depends_on_shore = is_afloat(rules_, world_);
  save(outcome.end);
  const bool is_rescued = has_event<event::Rescued>(events_);
  outcome.depends_on_shore = is_rescued || outcome.depends_on_shore;
  outcome.edge.is_chancy = edge.is_chancy || is_rescued;
  outcome.edge.is_telling = is_telling(events_);
  if (outcome.beats) add(outcome.edge, outcome.end, spot);
  return outcome;
}

void Trials::try_from(std::span<const Footing> spots, const Edge& edge, const State& arrival,
                      const Deed& deed) {
  bool is_leading = true;
  for_each_spot(spots, edge, [&](Footing spot) {
    const Outcome outcome =
        run(spot, likeliest_shore(spot), edge, arrival, deed, is_leading && log_.untried.size() > 1);
    if (outcome.depends_on_shore) return try_other_shores(outcome, spot, arrival, deed);
    if (!in_mid_air_.empty()) return add_flights(outcome, spot);
    const bool concerns_sol = !outcome.beats || outcome.end.is_felt || outcome.end.anchor != spot ||
                              graph_.scenes_.changes().has_sol;
    if (concerns_sol || method_ != Method::quick || log_.untried.size() == 1) return;
    note_touched_cells(*outcome.beats);
    if (is_touched(spot)) return;
    stand_for_the_untouched(outcome.edge, outcome.end);
    stand_for_bystanders(outcome.edge, outcome.end);
    is_leading = false;
  });
}

void Trials::for_each_spot(std::span<const Footing> spots, const Edge& edge,
                           const std::function<void(Footing)>& trial) {
  if (inspected != nullptr && !inspected->is_same_deed(edge)) return;
  first_of_deed_ = edges.size();
  returned_to_.clear();
  log_.entries.push_back({edge, edges.size()});
  Footings& untried = log_.untried;
  untried.assign(spots.begin(), spots.end());
  for (const TrialLog::Entry& done : earlier_.entries) {
    if (!done.deed.is_same_deed(edge)) continue;
    edges.insert(edges.end(), earlier_.edges.begin() + done.first_edge, earlier_.edges.begin() + done.end);
    untried = &done == &earlier_.entries.back() ? earlier_.untried : Footings{};
  }
  while (!untried.empty()) {
    if (inspected == nullptr) graph_.budget_.check();
    const Footing spot = untried.back();
    trial(spot);
    if (!untried.empty() && untried.back() == spot) untried.pop_back();
  }
  log_.entries.back().end = edges.size();
}

TrialLog Trials::pause() {
  graph_.scenes_.save();
  if (!log_.untried.empty()) log_.entries.back().end = edges.size();
  log_.edges = std::move(edges);
  return std::move(log_);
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
