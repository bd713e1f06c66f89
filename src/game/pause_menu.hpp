// The rows of the pause menu, and moving among them.
#pragma once

#include <vector>

#include "game/notice.hpp"
#include "input/flick.hpp"
#include "saves/settings.hpp"

namespace rephrased {

struct MenuRow {
  enum class Kind : std::uint8_t { resume, reset, option, quit };
  enum class Panel : std::uint8_t { main, settings, debug };

  Kind kind = Kind::resume;
  Panel panel = Panel::main;
  std::string_view name;
  bool Settings::*option = nullptr;
};

const std::vector<MenuRow>& pause_rows();

class PauseMenu {
public:
  // Moves `focus`, and changes the setting on an option's row. Returns the kind of a row that was used.
  std::optional<MenuRow::Kind> tick(const Controls& controls, std::optional<Action> action, int& focus,
                                    Settings& settings, Notices& notices);

private:
  Navigation navigation_;
};

}  // namespace rephrased
