// A level being played: its rules, its world, and the worlds that Rewind goes back to.
#pragma once

#include <memory>

#include "game/visit/history.hpp"
#include "world/world.hpp"

namespace rephrased {

class Puzzle {
public:
  explicit Puzzle(std::shared_ptr<const Rules> rules);

  const Rules& rules() const { return *rules_; }
  const World& world() const { return world_; }
  bool can_rewind() const { return !history_.empty(); }

  bool can_redo() const { return !undone_.empty(); }

  const History& history() const { return history_; }

  const World& checkpoint() const { return checkpoint_; }

  // Those that have not been taken back, as has_move counts them; and those that it was won in.
  int moves() const { return scores_.back().moves; }
  int winning_moves() const { return scores_.back().winning_moves; }
  // At each step, ending with the present.
  std::vector<int> moves_by_step() const;

  // It is not won, and Sol has done more than walk since its start or the last Reset.
  bool is_in_progress() const;

  // The last is the present, and the rest its history.
  void resume(std::vector<World> worlds, const std::vector<int>& moves);

  Events step(const Intent& intent);

  // He comes in there, though Reset still takes him to the start.
  void put_sol(Cell cell);
  // He walks in from the next region, whose first cell lies at `offset`.
  void walk_in(const Sol& outside, Cell offset);
  // After it is resumed in a district, where he may have won more by now.
  void catch_up() { bring_up_to_date(*rules_, world_); }
  // An unlock outlasts Rewind and Reset.
  void unlock_drawing() { world_.drawing_unlocked = true; }

  // Takes back the last sentence or stone move. Returns whether there was one.
  bool rewind();
  // Takes back the last Rewind, unless Sol has made another step since. There must be one.
  void redo();
  void reset();

private:
  struct Score {
    int moves = 0;
    int winning_moves = 0;
  };

  bool is_touched() const;
  void restore(World world);

  std::shared_ptr<const Rules> rules_;
  World checkpoint_;
  World world_;
  History history_;
  std::vector<Score> scores_{{}};
  std::vector<std::pair<World, Score>> undone_;  // The latest last.
};

// The thing that Sol stands by, whose noun's glyph shows; ThingId::none if there is none.
ThingId thing_beside_sol(const Rules& rules, const World& world);

}  // namespace rephrased
