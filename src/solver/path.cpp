#include "solver/path.hpp"

#include <algorithm>
#include <deque>
#include <map>

namespace rephrased {

namespace {
using Handling = StoneLayouts::Handling;

struct Leg {
  Edge edge;
  Inspection seen;
  std::vector<Offer> chores;  // Quiet uses of his hand, before the edge.
  Offer offer;                // An edit's own.
};

// The fewest handlings, each as late as it can be, by which every edit of the path can be made.
void choose_chores(StoneLayouts& layouts, std::vector<Leg>& legs, Id layout) {
  using Point = std::pair<std::size_t, Id>;
  struct Visit {
    Point at;
    Point from;
    std::optional<Handling> by;
  };
  std::map<Point, Visit> visits;
  std::deque<Visit> open{{{0, layout}}};
  const Point start = open.front().at;
  for (; open.front().at.first < legs.size(); open.pop_front()) {
    const Visit visit = open.front();
    if (!visits.emplace(visit.at, visit).second) continue;
    const auto [index, here] = visit.at;
    const Leg& leg = legs[index];
    const bool is_edit = leg.edge.kind == Edge::Kind::edit;
    if (!is_edit) open.insert(open.begin() + 1, {{index + 1, here}, visit.at});
    for (const Handling& handling : layouts.handlings(here)) {
      if (!layouts.is_within(handling, leg.seen.reach)) continue;
      if (handling.is_quiet) {
        open.push_back({{index, handling.to}, visit.at, handling});
      } else if (is_edit && layouts.is_alike(handling, layouts.edit(leg.edge.detail).handling)) {
        open.insert(open.begin() + 1, {{index + 1, handling.to}, visit.at, handling});
      }
    }
  }

  for (Visit visit = open.front(); visit.at != start; visit = visits.at(visit.from)) {
    Leg& leg = legs[visit.from.first];
    if (visit.by && visit.by->is_quiet) leg.chores.insert(leg.chores.begin(), layouts.offer_for(*visit.by));
    if (visit.by && !visit.by->is_quiet) leg.offer = layouts.offer_for(*visit.by);
  }
}

std::optional<Fixture> rune_for(const Leg& leg, WordId word) {
  const auto rune = std::ranges::find(leg.seen.runes, word, &std::pair<WordId, Fixture>::first);
  return rune == leg.seen.runes.end() ? std::nullopt : std::optional(rune->second);
}

// A word that cannot be played where its command is spoken is woken at the last place where it can be.
void choose_words(const Vocabulary& vocabulary, std::vector<Leg>& legs, Plan& plan) {
  for (std::size_t i = 0; i < legs.size(); ++i) {
    if (legs[i].edge.kind != Edge::Kind::say) continue;
    for (const WordId word : {legs[i].edge.command().subject, legs[i].edge.command().verb}) {
      if (legs[i].seen.can_draw && vocabulary.is_drawable[index_of(word)]) {
        plan.drawn.push_back(word);
      } else if (!rune_for(legs[i], word)) {
        std::size_t last = i;
        while (last > 0 && !rune_for(legs[last], word)) --last;
        if (const auto rune = rune_for(legs[last], word))
          legs[last].chores.push_back({Use::wake, rune, word});
      }
    }
  }
}

std::vector<Sentence> laws_only_in(std::vector<Sentence> these, const std::vector<Sentence>& not_those) {
  std::erase_if(these, [&](const Sentence& law) { return std::ranges::count(not_those, law) > 0; });
  return these;
}

Leg leg_of(Graph& graph, Hop hop) {
  const Edge edge = graph.edges_of(hop.from)[hop.edge];
  const StoneLayouts& layouts = graph.layouts();
  Leg leg{edge, graph.inspect(hop.from, hop.edge)};
  if (edge.kind == Edge::Kind::edit) leg.offer = layouts.offer_for(layouts.edit(edge.detail).handling);
  if (edge.kind == Edge::Kind::unlock)
    leg.offer = {Use::unlock, Fixture{Fixture::Kind::unlock, static_cast<int>(edge.detail)}};
  return leg;
}

Deed deed_of(const Leg& leg) {
  using enum Deed::Kind;
  constexpr std::array by_edge{walk, wait, plunge, use, use, say, wait, walk};
  return {by_edge[index_of(leg.edge.kind)],
          leg.offer,
          leg.edge.kind == Edge::Kind::say ? leg.edge.command() : Sentence{},
          leg.seen.spots,
          leg.seen.is_anywhere,
          leg.seen.is_in_motion,
          laws_only_in(leg.seen.laws_after, leg.seen.laws_before),
          laws_only_in(leg.seen.laws_before, leg.seen.laws_after)};
}
}  // namespace

Deed deed_of(Graph& graph, Hop hop) {
  return deed_of(leg_of(graph, hop));
}

Plan plan_along(Graph& graph, std::span<const Hop> path, Id layout) {
  Plan plan{Verdict::solved};
  StoneLayouts& layouts = graph.layouts();
  std::vector<Leg> legs;
  for (const Hop& hop : path) legs.push_back(leg_of(graph, hop));
  if (!layouts.is_exact()) choose_chores(layouts, legs, layout);
  choose_words(graph.vocabulary(), legs, plan);

  for (std::size_t i = 0; i < legs.size(); ++i) {
    if (plan.moves == 0) {
      for (const Offer& chore : legs[i].chores)
        plan.deeds.push_back(
            {.kind = Deed::Kind::use, .offer = chore, .is_timed = legs[i].seen.is_in_motion});
      plan.deeds.push_back(deed_of(legs[i]));
      plan.last_edge = {path[i].from, path[i].edge};
    }
    plan.is_chancy = plan.is_chancy || legs[i].edge.is_chancy;
    plan.moves += legs[i].edge.is_move ? 1 : 0;
  }
  return plan;
}

}  // namespace rephrased
