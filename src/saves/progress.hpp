// What a save holds. Words are kept by name and levels by id in lower case, so that it outlives changes to
// their lists.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/cell.hpp"

namespace rephrased {

// What is kept of a mod that has levels and no story.
struct PackProgress {
  std::map<std::string, int> solved;
  bool drawing = false;  // Its quill counts in its own levels alone.

  friend bool operator==(const PackProgress&, const PackProgress&) = default;
};

// A memory that he is to walk through, or is in. Both are levels.
struct Closing {
  std::string memory;
  std::string brought_by;

  friend bool operator==(const Closing&, const Closing&) = default;
};

// The checkpoint: what the player keeps from level to level.
struct Progress {
  std::string level;  // The campaign level last entered.
  bool drawing = false;
  std::vector<std::string> known;    // In order of discovery, which is their order in the palace.
  std::set<std::string> understood;  // Those that he has seen at work.
  std::vector<std::string> orbital;  // Newest first.
  std::map<std::string, std::set<std::string>> drawn_in;  // For each word, the levels where it was drawn.
  std::set<std::string> made;                             // Sentences, which are shown off only once.
  std::set<std::string> seen;                             // Sentences that have been seen to work.
  std::map<std::string, int> solved;                      // The fewest moves in which each level was won.
  std::set<std::string> skipped;
  std::set<std::string> remembered;  // The levels whose memories have been told.
  std::set<std::string> found;    // Levels that a glyph has shown, or that need not wait for their lessons.
  std::set<std::string> visited;  // Regions.
  std::set<std::string> lore;     // What he has read, finished or found, as LevelFile::key_of has it.
  Closing closing;
  bool is_going_down = false;    // From the finale to the sails.
  std::optional<Cell> last_orb;  // In that level.
  bool is_in_palace = false;
  std::array<int, 5> sol{};  // His place in that level, in millimetres east, south and up; and his facing.

  std::map<std::string, PackProgress> packs;
  // Release 1.0.0 kept one save for all stories. If this began as such, the mods that have been given a copy.
  std::optional<std::set<std::string>> copied_to;

  friend bool operator==(const Progress&, const Progress&) = default;
};

// A puzzle in progress. world_codec.hpp reads and writes the worlds.
struct StoredPuzzle {
  std::string level;  // In a pack, after its name and a slash.
  std::uint64_t level_print = 0;
  std::vector<std::pair<std::string, std::uint64_t>>
      words;                                      // By the ids that the worlds use, with their prints.
  std::vector<std::vector<std::int64_t>> worlds;  // The steps that Rewind goes back to, then the present.
  std::vector<int> moves;                         // Made by each of those worlds.
  int version = 0;                                // Of the format that they are in.
};

// One story in one slot.
struct Save {
  std::optional<Progress> progress;
  std::map<std::string, std::shared_ptr<const StoredPuzzle>> puzzles;  // By their files' names.
  bool is_locked = false;  // Its files are not ours to read or to change.
  int revision = 0;        // It rises with each change.
};

inline constexpr int slot_count = 3;

struct SaveKey {
  int slot = 1;
  std::string story;  // A mod's name; empty for the game's own.

  friend auto operator<=>(const SaveKey&, const SaveKey&) = default;
};

using SaveSlots = std::map<SaveKey, Save>;

}  // namespace rephrased
