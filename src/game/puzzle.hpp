// A level being played: its rules, its world, and the worlds that Rewind goes back to.
#pragma once

#include <memory>

#include "game/history.hpp"
#include "world/world.hpp"

namespace rephrased {

class Puzzle {
public:
  explicit Puzzle(std::shared_ptr<const Rules> rules);

  const Rules& rules() const { return *rules_; }
  const World& world() const { return world_; }
  bool can_rewind() const { return !history_.empty(); }

  const History& history() const { return history_; }

  const World& checkpoint() const { return checkpoint_; }

  // Sentences, splits and merges that have not been taken back; and the same at each step, ending with the
  // present.
  int moves() const { return moves_.back(); }
  const std::vector<int>& moves_by_step() const { return moves_; }

  // The last is the present, and the rest its history.
  void resume(std::vector<World> worlds, std::vector<int> moves);

  Events step(const Intent& intent);

  // He comes in there, though Reset still takes him to the start.
  void put_sol(Cell cell);
  // An unlock outlasts Rewind and Reset.
  void unlock_drawing() { world_.drawing_unlocked = true; }

  // Takes back the last sentence or stone move. Returns whether there was one.
  bool rewind();
  void reset();

private:
  void restore(World world);

  std::shared_ptr<const Rules> rules_;
  World checkpoint_;
  World world_;
  History history_;
  std::vector<int> moves_{0};
};

// The thing that Sol stands by, whose noun's glyph shows; ThingId::none if there is none.
ThingId thing_beside_sol(const Rules& rules, const World& world);

}  // namespace rephrased
