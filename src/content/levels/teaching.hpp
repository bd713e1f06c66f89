// A puzzle's part in the course: its role in its chapter, and the rules that a player must know to win it.
#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "base/enums.hpp"

namespace rephrased {

enum class Role : std::uint8_t { teach, develop, twist, capstone, extra };

// Files and players call these rules. Each has its wording in the text file, and its test in
// tools/mechanics_used.cpp.
enum class Mechanic : std::uint8_t {
  commands,
  word_waits,
  ice_bears,
  riding,
  holding,
  all_obey,
  sliding,
  plates,
  laws,
  lapsing,
  lock_slots,
  law_and_voice,
  loads,
  stopping,
  retrying,
  shared_stone,
  sinking,
  renaming,
  new_name_laws,
  aloft,
  fire_spreads,
  wet_guards,
  thawing,
  seed_and_tree,
  wood_floats,
  old_rock_opens,
  wind_carries,
  wheels,
  weight_of_size,
  opposites,
  newer_altar,
  splitting,
  brittle,
  stillness,
  time,
  beams,
  reflection,
  lamps,
  dirt,
  objects,
  birds,
  fleeing,
  haste,
  sol_obeys,
  wedging,
  cut_runes,
  listeners,
  redefining,
  name_chains,
  homing,
  arriving,
  clocks,
  reading,
  devices,
};
using Mechanics = std::set<Mechanic>;

inline std::vector<std::string_view> names_of(const Mechanics& mechanics) {
  std::vector<std::string_view> names;
  for (const Mechanic mechanic : mechanics) names.push_back(enum_name(mechanic));
  return names;
}

}  // namespace rephrased
