// What looking at something tells, in the player's language.
#pragma once

#include <string>

#include "game/looking/sights.hpp"

namespace rephrased {

struct Description {
  struct Line {
    enum class Kind : std::uint8_t { state, law, command, waiting };

    Kind kind = Kind::state;
    std::string text;
  };

  WordId word = WordId::none;  // Whose glyph goes with it.
  std::string title;
  std::vector<Line> lines;
};

// Nothing for a rune or a stone, which has its own label.
std::optional<Description> describe(const VisitView& visit, const Sight& sight);

}  // namespace rephrased
