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

// How long a memory that has just been won stays, if Sol walks on.
inline constexpr int memory_ticks = to_ticks(6);

// A memory that is being watched again.
struct Recollection {
  SharedLevel level;
  int age = 0;
};

struct Visit {
  // A district's gates count the memories that Sol has brought.
  explicit Visit(SharedLevel visited, std::optional<int> memories = {});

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
  SharedLevel memory;  // The level whose memory its win has brought.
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
