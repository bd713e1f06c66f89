// What a save holds. Words and levels are kept by name, so that it outlives changes to their lists.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/cell.hpp"

namespace rephrased {

// For a level that was won before moves were counted.
inline constexpr int uncounted_moves = 9999;

// The checkpoint: what the player keeps from level to level.
struct Progress {
  std::string level;  // The campaign level last entered.
  bool drawing = false;
  std::vector<std::string> known;    // In order of discovery, which is their order in the palace.
  std::vector<std::string> orbital;  // Newest first.
  std::map<std::string, std::set<std::string>> drawn_in;  // For each word, the levels where it was drawn.
  std::set<std::string> made;                             // Sentences, which are shown off only once.
  std::set<std::string> seen;                             // Sentences that have been seen to work.
  std::map<std::string, int> solved;                      // The fewest moves in which each level was won.
  std::set<std::string> skipped;
  std::set<std::string> found;   // Optional levels, by their hidden glyphs.
  std::optional<Cell> last_orb;  // In that level.
  bool is_in_palace = false;
  std::array<int, 5> sol{};  // His place in that level, in millimetres east, south and up; and his facing.

  friend bool operator==(const Progress&, const Progress&) = default;
};

// A puzzle in progress. world_codec.hpp reads and writes the worlds.
struct StoredPuzzle {
  std::string level;
  std::uint64_t level_print = 0;
  std::vector<std::pair<std::string, std::uint64_t>>
      words;                                      // By the ids that the worlds use, with their prints.
  std::vector<std::vector<std::int64_t>> worlds;  // The steps that Rewind goes back to, then the present.
  std::vector<int> moves;                         // Made by each of those worlds.
  int version = 2;                                // Of the format that they are in.
};

struct Save {
  Progress progress;
  std::optional<StoredPuzzle> puzzle;
};

struct SaveSlot {
  std::optional<Save> save;
  bool is_locked = false;  // Its files are not ours to read or to change.
};

inline constexpr int slot_count = 3;
using Shelf = std::array<SaveSlot, slot_count>;

}  // namespace rephrased
