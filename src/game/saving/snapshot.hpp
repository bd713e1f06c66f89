// A puzzle in progress, into a save and out again.
#pragma once

#include "content/content.hpp"
#include "game/visit/puzzle.hpp"
#include "saves/progress.hpp"

namespace rephrased {

// Of Rewind. A large level keeps fewer, so that its file stays near that size.
inline constexpr std::size_t most_saved_steps = 200;
inline constexpr std::size_t saved_steps_mib = 4;

// Cheap to take, since it shares its worlds, and safe to encode on another thread.
struct Snapshot {
  StoredPuzzle heading;  // All but the worlds, with the moves of every step.
  World checkpoint;
  World world;
  History history;

  StoredPuzzle encode() const;
};

// The pack whose wins a level counts among: its mod's name, or for a lone file its folder. Nothing in a
// story.
std::optional<std::string> pack_of(const LevelFile& level);
// What a stored puzzle knows its level by.
std::string puzzle_key(const LevelFile& level);

Snapshot take_snapshot(const Puzzle& puzzle, const LevelFile& level);

// Returns whether the level, and the words that the stored worlds use, still play as they did.
bool resume_puzzle(Puzzle& puzzle, const StoredPuzzle& stored, const LevelFile& level);

}  // namespace rephrased
