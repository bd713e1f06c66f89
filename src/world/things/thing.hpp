// A thing: something in one cell that carries a noun.
#pragma once

#include <optional>
#include <vector>

#include "base/cell.hpp"
#include "base/enums.hpp"
#include "base/small_vector.hpp"
#include "language/word.hpp"

namespace rephrased {

// Stable for the whole level, even after the thing is gone.
enum class ThingId : std::uint32_t { none = 0xFFFFFFFF };

enum class Size : std::uint8_t { small, normal, large };

enum class Age : std::uint8_t { young, grown, old };

enum class Status : std::uint8_t { frozen, wet, dirty, burning, broken, open, lit };
using Statuses = EnumSet<Status, std::uint8_t>;

// What an effect lends a thing for as long as it stands.
enum class Power : std::uint8_t {
  stopped,
  slowed,
  hastened,
  reversed,
  turning,
  steered,     // A sentence moves it, so it does not move by itself.
  flickering,  // It comes and goes.
  absent,
  hidden,  // This and the next two reach only the effect's object noun, if it has one.
  penetrating,
  dangerous,
};
using Powers = EnumSet<Power, std::uint16_t>;

// One verb's hold on one thing, with what is needed to take it back.
struct Effect {
  enum class Phase : std::uint8_t {
    lasting,  // Spoken for good. It is kept only if it lends a power.
    acting,
    waiting,  // It shrugged, and tries again when something near it changes.
    leaving,  // Its sentence is broken, but undoing it needs room.
  };

  WordId subject = WordId::none;
  WordId verb = WordId::none;
  WordId object = WordId::none;
  Phase phase = Phase::acting;
  Statuses flipped;  // This and the next three are what this effect alone has changed.
  Powers lent;
  std::int8_t grown = 0;
  std::int8_t aged = 0;
  std::int16_t count = 0;  // The verb's own to use.

  friend bool operator==(const Effect&, const Effect&) = default;
};

// All of a thing but its effects: cheap to copy, so that a change can be tried and put back.
struct Matter {
  WordId noun = WordId::none;
  Traits traits;  // This and the next follow from the noun.
  std::int8_t stature = 1;
  Cell cell;
  int height = 0;  // Of its underside, in metres.
  Facing facing = Facing::south;
  Size size = Size::normal;
  Age age = Age::grown;
  Statuses statuses;
  Powers powers;                     // All that its effects lend.
  bool gone = false;                 // It burnt away, or fell off the world.
  bool flows = false;                // As a liquid, it is a current.
  bool stilled = false;              // Time has stopped for it.
  bool homing = false;               // It is to go back to where it began.
  std::int8_t burnt = 0;             // Beats for which it has burned.
  std::int8_t counted = 0;           // Beats for which it has turned, if it counts.
  std::optional<std::int8_t> hover;  // The height that it is held at.

  bool is(Status status) const { return statuses.has(status); }
  bool is(Power power) const { return powers.has(power); }
  bool has(Trait trait) const { return traits.has(trait); }
  friend bool operator==(const Matter&, const Matter&) = default;
};

using Effects = SmallVector<Effect, 1>;

struct Thing : Matter {
  Effects effects;

  std::pair<Matter, Effects> plain() const { return {*this, effects}; }
  static Thing from_plain(std::pair<Matter, Effects> parts) { return {parts.first, std::move(parts.second)}; }

  friend bool operator==(const Thing&, const Thing&) = default;
};

}  // namespace rephrased
