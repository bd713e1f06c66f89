// The world is one value, of integers only. `step` is the only way that it changes, and gives the
// same result for the same rules, world and intent on every machine.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "language/priority.hpp"
#include "world/event.hpp"
#include "world/things.hpp"

namespace rephrased {

inline constexpr int ticks_per_beat = 20;

// How many times as fast a wave and its beats run once the player has pressed something.
inline constexpr int hurry_factor = 4;

inline constexpr int no_pedestal = -1;

struct Stone {
  WordId word = WordId::none;
  int pedestal = no_pedestal;  // Its home. A stone that began in a slot has none.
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
  std::optional<Sentence> command;
  std::array<Spoken, 2> words;  // The command's, as they were played.
};

struct World {
  std::int64_t tick = 0;
  Things things;
  Sol sol;

  std::vector<Stone> stones;
  std::vector<int> slot_stones;  // For each of the level's slots, its stone or no_stone.
  std::vector<Inscription> altars;
  std::vector<Sentence> laws;

  std::optional<Spoken> waiting;  // A command's first word.
  std::optional<Sentence> held;   // The last command, if its verb holds.
  std::optional<Wave> wave;
  bool watching = false;  // From a sentence until all that it set off is at rest.
  bool hurried = false;
  int until_beat = 0;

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
  bool hurry = false;
  WordId drawn = WordId::none;  // A drawn word to play.
};

// The level at its checkpoint, with its standing laws in force and at rest.
World begin(const Rules& rules);

Events step(const Rules& rules, World& world, const Intent& intent);

// Whether Sol stands firm and is free to speak or use his hand.
bool can_act(const Rules& rules, const World& world);

// Covers every member of the world, so equal hashes mean equal futures.
std::uint64_t hash_of(const World& world);

// What the parts of a step pass among themselves.
struct Scope {
  const Rules& rules;
  World& world;
  Events& events;

  const Thing& thing(ThingId id) const { return world.things[id]; }
  void raise(const Event& event) const { events.push_back(event); }
};

}  // namespace rephrased
