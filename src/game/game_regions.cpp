// The part of the game that walks from region to region.
#include <algorithm>

#include "game/campaign/exits.hpp"
#include "game/game.hpp"
#include "world/sol/hand.hpp"

namespace rephrased {

namespace {

constexpr int sails_within = 2;  // Steps from the start of the region that follows the ending.

}  // namespace

VisitView Game::view_of(const Neighbour& neighbour) const {
  static const Events no_events;
  static const Notices no_notices;
  return {neighbour.visit, player(), no_events, no_notices};
}

// A gate can be got round, so the wins are counted here too.
bool Game::may_cross(Side side, const Join& join) const {
  const CampaignProgress come = view().campaign_progress();
  const Campaign& campaign = content().campaign;
  if (come.has_visited(*join.to)) return true;
  if (side == Side::east) return !lacks_memories(view());
  return come.has_ended() || !campaign.chapters[campaign.chapter_of(*join.to) - 1].is_after_ending;
}

void Game::cross(Side side, const Join& join) {
  Visit& visit = visits_.back();
  const Sol sol = world().sol;
  // A stone stays in its own region.
  if (const auto offer = current_offer(rules(), world()); offer && offer->use == Use::drop)
    visit.puzzle.step({.interact = true});
  if (side == Side::east && !lacks_memories(view()))
    profile_.notebook.note_solved({}, *level(), visit.puzzle.moves());
  store_visit(join.to.get());

  Neighbour left{side == Side::east ? Side::west : Side::east, join.offset * -1, std::move(visit)};
  const auto told = std::ssize(notices_);
  Visit& entered = begin_visit(join.to, Entrance::by_play);
  notices_[told].kind = Notice::Kind::region_crossed;
  entered.puzzle.walk_in(sol, left.offset);
  entered.viewpoint = left.visit.viewpoint;
  left.visit.is_beside = true;
  neighbours_.push_back(std::move(left));
}

void Game::mind_regions() {
  if (!level()->is_region || !content().campaign.is_district(*level()) ||
      has_notice(notices_, Notice::Kind::level_entered))
    return;
  const Campaign& campaign = content().campaign;
  const Cell cell = world().sol.at.cell();
  const Ground& ground = rules().level.ground;
  const bool is_walking = view().in<WalkMode>() && can_act(rules(), world()) && !ground.is_void(cell);
  for (const Side side : {Side::west, Side::east}) {
    const std::optional<Join> join = campaign.join_of(*level(), side);
    if (!join) continue;
    if (is_walking && view().is_reached_by_play() &&
        cell.x == (side == Side::west ? 0 : ground.width() - 1) && may_cross(side, *join))
      return cross(side, *join);
    if (std::ranges::count(neighbours_, side, &Neighbour::side) > 0) continue;
    // One a tick, so that no frame is held up.
    neighbours_.push_back({side, join->offset, make_visit(join->to, Entrance::by_play)});
    neighbours_.back().visit.is_beside = true;
    return;
  }
  if (is_walking && notebook().progress().is_going_down &&
      campaign.chapters[campaign.chapter_of(*level()) - 1].is_after_ending &&
      steps_between(cell, level()->level.start) <= sails_within) {
    profile_.notebook.note_going_down(false);
    visits_.back().arrival = Departure::ending;
    visits_.back().modes.emplace_back(MenuMode(Screen::ending));
  }
}

}  // namespace rephrased
