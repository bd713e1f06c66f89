// Where Sol can go and come back from, and how he must stand to use something.
#pragma once

#include <functional>
#include <set>

#include "solver/walking/route.hpp"
#include "world/sol/hand.hpp"

namespace rephrased {

using Wanted = std::function<bool(const Offer&)>;

// The footings that he can walk to from where he stands, and back from.
std::set<Footing> round_trips(const Rules& rules, const World& world);

// The way to face, standing there, for Interact (or Split) to give a wanted offer.
std::optional<Heading> facing_for(const Rules& rules, const World& world, Footing footing,
                                  const Wanted& is_wanted);

// Whether Interact or Split would give it now.
std::optional<Offer> wanted_offer(const Rules& rules, const World& world, const Wanted& is_wanted);

// A side to which he could walk off into water or a void.
std::optional<Cell> brink_at(const Rules& rules, const World& world, Footing footing);

struct RuneInReach {
  WordId word = WordId::none;
  Fixture fixture;
  Footing from;
};

// Each rune that he could wake, once for each of those footings that it can be woken from.
std::vector<RuneInReach> runes_in_reach(const Rules& rules, const World& world,
                                        std::span<const Footing> footings);

}  // namespace rephrased
