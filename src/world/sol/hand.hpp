// Sol's hand: what it reaches, which of those Interact or Split would use, and using it.
#pragma once

#include "base/enums.hpp"
#include "world/world.hpp"

namespace rephrased {

// What a press would do. Each has a prompt. The last three do nothing but say why.
enum class Use : std::uint8_t {
  unlock,
  take,
  set,
  swap,
  merge,
  wake,
  lull,
  drop,
  split,
  carved,
  locked,
  reading
};

struct Offer {
  Use use = Use::drop;
  std::optional<Fixture> fixture;  // Nothing when he would only drop or split the stone in his hand.
  WordId word = WordId::none;      // The word that would be taken, set, made, woken, dropped or split.

  bool is_refusal() const { return use >= Use::carved; }
};

// Where it is now: a rune that is cut into a thing goes with the thing.
Footing place_of(const Rules& rules, const World& world, Fixture fixture);

// His own cell and the four beside it, within a metre of his feet, and never through a solid.
bool is_in_reach(const Rules& rules, const World& world, Footing from, Fixture fixture);

// What Interact would do with a fixture that is in reach.
std::optional<Offer> offer_of(const Rules& rules, const World& world, Fixture fixture);

// The nearest usable fixture other than a rune; else the nearest rune; else dropping his stone.
// Nearness is measured from a point ahead of him, so what he faces wins.
std::optional<Offer> offer_at(const Rules& rules, const World& world, Point at, Heading facing);
inline std::optional<Offer> current_offer(const Rules& rules, const World& world) {
  return offer_at(rules, world, world.sol.at, world.sol.facing);
}

// The nearest stone that splits; else the one in his hand.
std::optional<Offer> split_offer_at(const Rules& rules, const World& world, Point at, Heading facing);

// The part of an offer that concerns the stones alone.
void move_stones(const Scope& scope, const Offer& offer);
void take_up(const Scope& scope, const Offer& offer);

void use_hand(const Scope& scope);
void split_by_hand(const Scope& scope);

// Raises CameNear and Left as the offer changes, but no faster than would flicker.
void notice_fixtures(const Scope& scope);

}  // namespace rephrased
