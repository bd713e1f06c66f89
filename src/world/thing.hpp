// A thing: something in one cell that carries a noun.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/cell.hpp"
#include "language/word.hpp"

namespace rephrased {

// Stable for the whole level, even after the thing is gone.
enum class ThingId : std::uint32_t { none = 0xFFFFFFFF };

enum class Size : std::uint8_t { small, normal, large };
inline constexpr std::array<std::string_view, 3> size_names{"small", "normal", "large"};

enum class Age : std::uint8_t { young, grown, old };
inline constexpr std::array<std::string_view, 3> age_names{"young", "grown", "old"};

enum class Status : std::uint8_t { frozen, wet, dirty, burning, broken, open, lit };
inline constexpr std::array<std::string_view, 7> status_names{"frozen", "wet",  "dirty", "burning",
                                                              "broken", "open", "lit"};
using Statuses = EnumSet<Status, std::uint8_t>;

// One verb's hold on one thing, with what is needed to take it back.
struct Effect {
  enum class Phase : std::uint8_t {
    lasting,  // A spoken mark, which is never taken back and so is not kept.
    acting,
    waiting,  // It shrugged, and tries again when something near it changes.
    leaving,  // Its sentence is broken, but undoing it needs room.
  };

  WordId verb = WordId::none;
  WordId object = WordId::none;
  Phase phase = Phase::acting;
  Statuses flipped;  // The statuses that this effect alone has changed.

  friend bool operator==(const Effect&, const Effect&) = default;
};

struct Thing {
  WordId noun = WordId::none;
  Cell cell;
  int height = 0;  // Of its underside, in metres.
  Facing facing = Facing::south;
  Size size = Size::normal;
  Age age = Age::grown;
  Statuses statuses;
  bool gone = false;         // It fell off the world.
  std::optional<int> hover;  // The height that it is held at.
  std::vector<Effect> effects;

  bool is(Status status) const { return statuses.has(status); }
  friend bool operator==(const Thing&, const Thing&) = default;
};

}  // namespace rephrased
