// Who hears the player: the game, the interface, or both; and what is put back when drawing closes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/enums.hpp"

namespace rephrased {

enum class InputMode : std::uint8_t { game_only, game_and_ui, ui_only };

struct Attention {
  InputMode mode = InputMode::game_only;
  std::optional<int> focus;  // The row of the menu that has it.

  friend bool operator==(const Attention&, const Attention&) = default;
};

// Stated outright, because guessing it from the cursor or a click goes wrong.
struct RestorePolicy {
  InputMode mode = InputMode::game_only;
  bool restores_focus = false;

  Attention after(const Attention& earlier) const {
    return {mode, restores_focus ? earlier.focus : std::nullopt};
  }
};

}  // namespace rephrased
