// A puzzle as its author set it: all that is fixed, and where the rest begins.
#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "world/ground.hpp"
#include "world/things/thing.hpp"

namespace rephrased {

// A cell and a height in it, in whole metres: where Sol can stand, or a rune does.
struct Footing {
  Cell cell;
  int height = 0;

  friend constexpr auto operator<=>(const Footing&, const Footing&) = default;
};

// As one number, for a hash.
constexpr int packed(Footing footing) {
  return footing.cell.x + footing.cell.y * (1 << 10) + footing.height * (1 << 20);
}

inline constexpr int no_device = -1;
inline constexpr int no_rune = -1;
inline constexpr int no_slot = -1;

// A thing as the level has it.
struct Birth {
  Thing thing;
  int range = 0;  // How many cells it patrols from where it began; 0 for as far as it can.
  int device = no_device;
  int rune = no_rune;         // Cut into it.
  bool marked_water = false;  // Its top, as a column's can be.
  bool is_staged = false;     // It comes or goes with the player's wins.
  bool is_absent = false;     // For this visit.
};

// A world rune, or a rune stone on its pedestal. A pedestal with no word is for half of a split stone.
struct PlacedWord {
  WordId word = WordId::none;
  Footing place;
  int device = no_device;          // Which creates or refines it.
  ThingId cut_in = ThingId::none;  // A rune that goes where this thing goes.
  bool is_hidden = false;          // A rune that passes for scenery.
};

struct Slot {
  // One that is `reading` takes no stone, and has the word that is cut into the thing on it.
  enum class Kind : std::uint8_t { general, carved, lock, combining, reading };

  Footing place;
  int altar = 0;
  Kind kind = Kind::general;
  WordId word = WordId::none;  // What it holds at first; for a lock, the only word that it takes.

  bool takes_stones() const { return kind != Kind::carved && kind != Kind::reading; }
};

struct Altar {
  // Its rows, then its columns, as indices into Level::slots, with no_slot for a hole.
  std::vector<std::vector<int>> lines;
  bool mirror = false;
};

// Hears the sentences about a noun, though it is no thing.
struct Listener {
  Footing place;
  WordId noun = WordId::none;
  WordId verb = WordId::none;  // Any, if none is given.
};

// Each has a rule in furniture/sensors.cpp, and the model of its name.
enum class SensorKind : std::uint8_t { plate, sun_lock };

struct Sensor {
  SensorKind kind = SensorKind::plate;
  Footing place;
};

// Something that a gate waits for.
struct Link {
  enum class Kind : std::uint8_t { sensor, slot, listener, thing };

  Kind kind = Kind::sensor;
  int index = 0;  // Into the level's list of that kind.
};

struct Gate {
  Footing place;
  std::vector<Link> links;
  int memories = 0;  // It waits for so many of these too.
  bool awaits_ending = false;
};

// One state of a device, and the ways out of it.
struct DeviceState {
  std::string name;
  std::vector<std::pair<WordId, int>> on_verb;
  int after = 0;                  // Beats until the next state; 0 for never.
  std::string awaits;             // The next state comes once the linked device has reached this one.
  WordId gives = WordId::none;    // On entering, the device's runes become this word...
  WordId refines = WordId::none;  // ...if they were this one, or were not yet there.
  bool satisfies = false;         // A gate that is linked to it.
};

struct Mechanism {
  std::vector<DeviceState> states;
  ThingId thing = ThingId::none;
  int linked = no_device;
};

struct Level {
  Ground ground;
  Cell start;
  Cell goal;
  bool drawing = false;                            // Unlocked from the start.
  std::optional<std::vector<WordId>> voice;        // The bells. With no list, every verb has one.
  int memories = std::numeric_limits<int>::max();  // Those that Sol has brought.
  bool is_passed = false;  // He has been through before, so the gates that count memories stand open.
  bool has_story_ended = true;
  bool is_ending = false;
  std::vector<Birth> things;
  std::vector<PlacedWord> runes;
  std::vector<PlacedWord> pedestals;
  std::vector<Slot> slots;
  std::vector<Altar> altars;
  std::vector<Footing> unlocks;  // Items that unlock drawing.
  std::vector<Sensor> sensors;
  std::vector<Listener> listeners;
  std::vector<Gate> gates;
  std::vector<Mechanism> devices;
};

// The most that any of its gates waits for.
inline int memories_wanted(const Level& level) {
  return level.gates.empty() ? 0 : std::ranges::max(level.gates, {}, &Gate::memories).memories;
}

// Where it is at first.
inline Footing place_of(const Level& level, Link link) {
  switch (link.kind) {
    case Link::Kind::sensor: return level.sensors[link.index].place;
    case Link::Kind::slot: return level.slots[link.index].place;
    case Link::Kind::listener: return level.listeners[link.index].place;
    case Link::Kind::thing: break;
  }
  return {level.things[link.index].thing.cell, level.things[link.index].thing.height};
}

}  // namespace rephrased
