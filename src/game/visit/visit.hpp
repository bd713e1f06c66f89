// A stay in one level or in the palace, with all that lives and dies with it. Leaving destroys it, so none of
// this can show in the next.
#pragma once

#include "game/campaign/palace.hpp"
#include "game/hints/hint.hpp"
#include "game/hints/hint_service.hpp"
#include "game/looking/viewpoint.hpp"
#include "game/message_queue.hpp"
#include "game/modes/modes.hpp"
#include "game/visit/puzzle.hpp"
#include "game/visit/showcase.hpp"
#include "game/walking/click_queue.hpp"
#include "game/walking/prospect.hpp"
#include "game/walking/walker.hpp"
#include "input/input_mode.hpp"

namespace rephrased {

// How long a memory that has just been won stays if Sol walks on. On the goal it stays twice as long.
inline constexpr int memory_ticks = to_ticks(6);

// How long Sol takes to wake at the opening, if he is left to himself.
inline constexpr int waking_ticks = to_ticks(5);

// A memory that is being watched again.
struct Recollection {
  SharedLevel level;
  int age = 0;
};

struct Visit {
  explicit Visit(const SharedLevel& visited) : Visit(visited, visited->level) {}
  // `in_play` is the level as his wins have left it.
  Visit(SharedLevel visited, const Level& in_play);

  SharedLevel level;
  Puzzle puzzle;
  std::vector<Mode> modes{WalkMode{}};  // The last has the input.

  std::optional<std::string> pack;  // As pack_of has it.
  bool has_way_on = false;          // Its goal leads somewhere.
  std::string file;                 // That its puzzle is kept in.
  bool is_played = false;           // It has been more than the title's backdrop.
  Departure arrival = Departure::next_level;
  bool is_newly_passed = false;  // Its win has added to what the gates count.
  bool is_skipped = false;
  bool is_reached_by_play =
      false;               // If it was opened by name, its gates wait for no memories and it joins nothing.
  bool is_beside = false;  // It is only seen, from the next region.
  SharedLevel brought;     // The level that he has just passed, and come out of.
  SharedLevel memory;      // The level whose memory its win has brought.
  int ticks_won = 0;       // In which he has been free to walk.
  MessageQueue messages;

  std::optional<Palace> palace;
  Recollection recollection;

  Walker walker;
  ClickQueue click_queue;
  std::optional<Prospect> prospect;
  Viewpoint viewpoint;
  std::optional<Showcase> showcase;
  int orbital_idle_ticks = 0;
  Attention attention;  // As it is while Sol walks.

  std::shared_ptr<HintService> hint_service;  // Copies of a visit share it. The palace has none.
  std::optional<Hint> hint;
  bool awaits_hint = false;
  bool is_nudged = false;

  // The level as its rules have it, with its memories.
  Level level_in_play() const;

  void drop_hint();
  // Sol stops whatever he was told to do.
  void interrupt();
  // Back to walking.
  void close_modes(Notices& notices);
};

}  // namespace rephrased
