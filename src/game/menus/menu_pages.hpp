// What each screen of the menus lists, in the player's language.
#pragma once

#include <string>
#include <vector>

#include "base/enums.hpp"
#include "input/bindings.hpp"
#include "saves/settings.hpp"

namespace rephrased {

class Game;

enum class Screen : std::uint8_t {
  title,
  slots,
  slot,
  erase,
  pause,
  skip,
  settings,
  play,
  access,
  sound,
  picture,
  debug,
  keyboard,
  pad,
  swap,
  controls,
  credits,
  ending,
  mods,
  map,
  inscriptions,
  rules,
  replay
};

// What a row asks of the game.
enum class MenuCommand : std::uint8_t {
  nothing,
  back,
  resume,
  reset,
  skip,
  leave,
  palace,
  to_title,
  quit,
  open_slot,
  erase_slot,
  default_bindings,
  swap_buttons,
  look,
  redo,
  play_mod,
  play_story,
  travel
};

struct MenuRow {
  std::string key;  // The same in every language.
  std::string label;
  std::string value;
  std::string about;
  bool is_warning = false;
  std::vector<Chord> chords;  // Shown in place of a value.

  // At most one of these says what it does.
  std::optional<Screen> opens;
  MenuCommand command = MenuCommand::nothing;
  const Option* option = nullptr;
  Action rebinds = Action::nothing;

  int slot = 0;
};

struct MenuPage {
  std::string title;
  std::vector<MenuRow> rows;
};

// The layers that the settings add to those of walking and drawing.
Layers schemes_of(const Settings& settings);

// `slot` is the save that the screen is about, the page of the ending, or the rule that is replayed.
MenuPage menu_page(const Game& game, Screen screen, int slot);

}  // namespace rephrased
