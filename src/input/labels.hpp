// What is printed on the player's own keys and pad.
#pragma once

#include <array>
#include <map>
#include <string>

#include "input/button.hpp"

namespace rephrased {

enum class PadStyle : std::uint8_t { xbox, playstation, nintendo };

// PlayStation's face buttons. No typeface of ours has them, so prompts draw them.
inline constexpr std::array<std::string_view, 4> playstation_faces{"cross", "circle", "square", "triangle"};

struct Labels {
  std::map<Button, std::string> layout;  // What the system reports; a button not here has its usual name.
  PadStyle pad = PadStyle::xbox;

  std::string of(Button button) const;
};

}  // namespace rephrased
