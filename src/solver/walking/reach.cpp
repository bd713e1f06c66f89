#include "solver/walking/reach.hpp"

#include <map>

#include "world/sol/space.hpp"

namespace rephrased {

namespace {

std::optional<Offer> wanted_at(const Rules& rules, const World& world, Point at, Heading facing,
                               const Wanted& is_wanted) {
  for (const std::optional<Offer>& offer :
       {offer_at(rules, world, at, facing), split_offer_at(rules, world, at, facing)}) {
    if (offer && is_wanted(*offer)) return offer;
  }
  return std::nullopt;
}

}  // namespace

std::set<Footing> round_trips(const Rules& rules, const World& world) {
  const Footing start = world.sol.passing;
  std::map<Footing, std::vector<Footing>> ways_in{{start, {}}};
  for (std::vector<Footing> open{start}; !open.empty();) {
    const Footing here = open.back();
    open.pop_back();
    for (const Cell side : four_sides) {
      for (const auto& stride :
           {step_toward(rules, world, here, side), leap_toward(rules, world, here, side)}) {
        if (!stride) continue;
        if (!ways_in.contains(stride->to)) open.push_back(stride->to);
        ways_in[stride->to].push_back(here);
      }
    }
  }

  std::set<Footing> both_ways{start};
  for (std::vector<Footing> open{start}; !open.empty();) {
    const Footing here = open.back();
    open.pop_back();
    for (const Footing from : ways_in[here]) {
      if (both_ways.insert(from).second) open.push_back(from);
    }
  }
  return both_ways;
}

std::optional<Heading> facing_for(const Rules& rules, const World& world, Footing footing,
                                  const Wanted& is_wanted) {
  for (const Cell side : four_sides) {
    const Heading facing{side.x * metre, side.y * metre};
    const std::optional<Offer> offer = wanted_at(rules, world, centre_of(footing), facing, is_wanted);
    if (!offer) continue;
    // Face it squarely: turned aside, a tie with something else could fall either way.
    const Cell target = offer->fixture ? place_of(rules, world, *offer->fixture).cell : footing.cell;
    if (target == footing.cell || target == footing.cell + side) return facing;
  }
  return std::nullopt;
}

std::optional<Offer> wanted_offer(const Rules& rules, const World& world, const Wanted& is_wanted) {
  return wanted_at(rules, world, world.sol.at, world.sol.facing, is_wanted);
}

std::optional<Cell> brink_at(const Rules& rules, const World& world, Footing footing) {
  for (const Cell side : four_sides) {
    const Footing beyond{footing.cell + side, footing.height};
    if (!is_clear(rules, world, beyond.cell, beyond.height, beyond.height + headroom(rules, world))) continue;
    const Surface below = surface_below(rules, world, beyond);
    if (!below.bears() && below.kind != Surface::Kind::barred) return side;
  }
  return std::nullopt;
}

std::vector<RuneInReach> runes_in_reach(const Rules& rules, const World& world,
                                        std::span<const Footing> footings) {
  std::vector<RuneInReach> found;
  for (Fixture rune{Fixture::Kind::rune, 0}; rune.index < std::ssize(world.runes); ++rune.index) {
    const std::optional<Offer> offer = offer_of(rules, world, rune);
    if (!offer) continue;
    const Cell cell = place_of(rules, world, rune).cell;
    for (const Footing from : footings) {
      if (steps_between(from.cell, cell) <= 1 && is_in_reach(rules, world, from, rune))
        found.push_back({offer->word, rune, from});
    }
  }
  return found;
}

}  // namespace rephrased
