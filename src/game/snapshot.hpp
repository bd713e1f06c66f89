// A puzzle in progress, into a save and out again.
#pragma once

#include "content/content.hpp"
#include "game/puzzle.hpp"
#include "saves/progress.hpp"

namespace rephrased {

inline constexpr std::size_t most_saved_steps = 200;

// Cheap to take, since it shares its worlds, and safe to turn into a save on another thread.
struct Snapshot {
  const Content* content = nullptr;
  Progress progress;
  SharedLevel level;  // Null outside the campaign, where no puzzle is kept.
  World checkpoint;
  World world;
  History history;
  std::vector<int> moves;

  Save to_save() const;
};

// Returns whether the level and the words that the stored worlds use are still as they were.
bool resume_puzzle(Puzzle& puzzle, const StoredPuzzle& stored, const LevelFile& level,
                   const Content& content);

}  // namespace rephrased
