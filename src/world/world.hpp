// The world is one value, of integers only. Play changes it only by `step`, which gives the
// same result for the same rules, world and intent on every machine.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/fault.hpp"
#include "language/priority.hpp"
#include "world/event.hpp"
#include "world/things/things.hpp"

namespace rephrased {

inline constexpr int ticks_per_beat = 20;

// How many times as fast a wave and its beats run once the player has pressed something.
inline constexpr int hurry_factor = 4;

inline constexpr int no_pedestal = -1;

struct Stone {
  WordId word = WordId::none;  // None for one that is not yet made, or has been merged away.
  int pedestal = no_pedestal;  // Its home. A stone that began in a slot has none.

  friend bool operator==(Stone, Stone) = default;
};

// What a wave has to say that is new, with its verbs redefined.
struct Utterance {
  std::vector<Sentence> made;    // Laws, or a command that holds.
  std::optional<Sentence> mark;  // A command that marks for good.
  bool repeats = false;          // It is the held command again, of a verb that acts each time.
};

struct DeviceProgress {
  int state = 0;
  int beats = 0;
};

// A script that has failed is not called again, in this world.
struct ScriptFailure {
  std::string behaviour;
  Fault fault;
};

// A command's orb or a law's ring, on its way to the things that it concerns.
struct Wave {
  struct Target {
    int distance = 0;
    ThingId thing = ThingId::none;
  };

  Point origin;
  int radius = 0;
  int speed = 0;
  int least_radius = 0;         // It is seen to travel even if all its things are close, or it has none.
  std::vector<Target> targets;  // Those not yet reached, farthest first.
  Utterance cause;
  std::optional<Sentence> command;
  std::array<Spoken, 2> words;  // The command's, as they were played.
};

// Nouns may share a bit, which only wakes a seeker needlessly.
constexpr std::uint64_t noun_bit(WordId noun) {
  return std::uint64_t{1} << Lookups::bit_of(noun);
}

// Each field has a line in fields.hpp.
struct World {
  std::int64_t tick = 0;
  Things things;
  Sol sol;

  std::vector<WordId> runes;  // Each world rune's word, or none until its device has made it.
  std::vector<Stone> stones;
  std::vector<int> slot_stones;  // For each of the level's slots, its stone or no_stone.
  std::vector<Inscription> altars;
  std::vector<Sentence> laws;
  bool has_unread_stones = false;  // A device has changed one.

  std::optional<Spoken> waiting;   // A command's first word.
  std::optional<Sentence> held;    // The last command, if its verb holds.
  std::vector<Sentence> standing;  // What the laws and the held command add up to.
  std::optional<Wave> wave;

  std::vector<bool> open_gates;
  std::vector<bool> called_listeners;  // Those that the last command was about.
  std::vector<DeviceProgress> devices;
  std::vector<ScriptFailure> failures;

  bool watching = false;  // From a sentence until all that it set off is at rest.
  bool hurried = false;
  int watched_beats = 0;
  std::uint64_t watch_mark = 0;  // What stirred in an earlier beat. If it comes again, the motion repeats.
  int until_beat = 0;
  bool is_offbeat = false;          // What is slow acts in the next beat.
  std::uint64_t changed_nouns = 0;  // Since the last beat, by noun_bit.

  std::optional<Fixture> noticed;  // What Sol was last told that he is near.
  int notice_cooldown = 0;
  bool drawing_unlocked = false;
  bool won = false;
};

// What the player asks of one tick.
struct Intent {
  Heading move;
  bool jump = false;
  bool interact = false;
  bool split = false;
  bool hurry = false;
  WordId drawn = WordId::none;  // A drawn word to play.
};

// The level at its checkpoint, with its standing laws in force and at rest.
World begin(const Rules& rules);

// For a world that was kept from an earlier visit, since when the player may have won more.
void bring_up_to_date(const Rules& rules, World& world);

Events step(const Rules& rules, World& world, const Intent& intent);

// Whether Sol has made a move: a command, a split, a merge, or an altar edit that changes the laws.
bool has_move(const Events& events);

// Whether Sol stands firm and is free to speak or use his hand.
bool can_act(const Rules& rules, const World& world);

// Covers every field, so equal hashes mean equal futures.
std::uint64_t hash_of(const World& world);

std::uint64_t hash_of(const Thing& thing);

// What the parts of a step pass among themselves.
struct Scope {
  const Rules& rules;
  World& world;
  Events& events;
  mutable std::uint64_t stirred = 0;  // A hash of the beat's changes that Sol waits for; 0 for none.
  mutable std::uint64_t effort =
      0;  // Hooks run and things moved, weighed by their cost, for a search's budget.

  const Thing& thing(ThingId id) const { return world.things[id]; }
  void raise(const Event& event) const { events.push_back(event); }
};

// Sol stands and watches until all that is now set off has come to rest, or repeats.
void start_watching(World& world);
// All of a step but what Sol says, uses and notices.
void pass_tick(const Scope& scope, const Intent& intent);

// One beat, with no ticks: all that `step` does when a beat is due.
void take_beat(const Scope& scope);

// Sol wins by standing on the goal, even while he is carried past it.
void check_goal(const Scope& scope);

}  // namespace rephrased
