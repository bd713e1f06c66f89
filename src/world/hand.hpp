// Sol's hand: what it reaches, which of those Interact would use, and using it.
#pragma once

#include <optional>

#include "world/world.hpp"

namespace rephrased {

// What Interact would do. Each has a prompt.
enum class Use : std::uint8_t { unlock, take, set, swap, wake, lull, drop };
inline constexpr std::array<std::string_view, 7> use_names{"unlock", "take", "set", "swap",
                                                           "wake",   "lull", "drop"};

struct Offer {
  Use use = Use::drop;
  std::optional<Fixture> fixture;  // Nothing when he would only drop his stone.
  WordId word = WordId::none;      // The word that would be taken, set, woken or dropped.
};

// His own cell and the four beside it, within a metre of his feet, and never through a solid.
bool is_in_reach(const Rules& rules, const World& world, Footing from, Footing place);

// The nearest usable fixture other than a rune; else the nearest rune; else dropping his stone.
// Nearness is measured from a point ahead of him, so what he faces wins.
std::optional<Offer> offer_at(const Rules& rules, const World& world, Point at, Heading facing);

inline std::optional<Offer> current_offer(const Rules& rules, const World& world) {
  return offer_at(rules, world, world.sol.at, world.sol.facing);
}

void use_hand(const Scope& scope);

// Raises CameNear and Left as the offer changes, but no faster than would flicker.
void notice_fixtures(const Scope& scope);

}  // namespace rephrased
