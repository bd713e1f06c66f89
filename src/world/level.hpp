// A puzzle as its author set it: all that is fixed, and where the rest begins.
#pragma once

#include <optional>
#include <vector>

#include "world/ground.hpp"
#include "world/thing.hpp"

namespace rephrased {

// A cell and a height in it, in whole metres: where Sol can stand, or a rune does.
struct Footing {
  Cell cell;
  int height = 0;

  friend constexpr auto operator<=>(const Footing&, const Footing&) = default;
};

// A world rune, or a rune stone on its pedestal.
struct PlacedWord {
  WordId word = WordId::none;
  Footing place;
};

struct Slot {
  Footing place;
  int altar = 0;
  WordId first_word = WordId::none;
};

inline constexpr int no_slot = -1;

struct Altar {
  // Its rows, then its columns, as indices into Level::slots, with no_slot for a hole.
  std::vector<std::vector<int>> lines;
  bool mirror = false;
};

struct Level {
  Ground ground;
  Cell start;
  Cell goal;
  bool drawing = false;                      // Unlocked from the start.
  std::optional<std::vector<WordId>> voice;  // The bells. With no list, every verb has one.
  std::vector<Thing> things;
  std::vector<PlacedWord> runes;
  std::vector<PlacedWord> pedestals;
  std::vector<Slot> slots;
  std::vector<Altar> altars;
  std::vector<Footing> unlocks;  // Items that unlock drawing.
};

}  // namespace rephrased
