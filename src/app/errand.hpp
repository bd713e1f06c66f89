// What each command works with, and the commands. One fails by adding a fault.
#pragma once

#include <ostream>

#include "app/request.hpp"
#include "content/source.hpp"
#include "game/keeper.hpp"
#include "ui/typesetter.hpp"

namespace rephrased {

struct Errand {
  const Request& request;
  const ContentSource& source;
  std::shared_ptr<const Content> content;
  std::ostream& out;
  Faults& faults;
  Exit& status;  // If there is no fault.

  void note(std::optional<Fault> fault) const {
    if (fault) faults.push_back(std::move(*fault));
  }
  std::unique_ptr<Typesetter> load_fonts() const {
    return Typesetter::load(content->folder / "fonts", faults);
  }
};

// The player's folder. Only the commands that open a window have one without being told.
std::optional<Path> home_of(const Request& request);
SharedLevel level_of(const Errand& errand);
// At the title, unless a level is named. With a keeper it has the player's saves and settings.
std::optional<Game> open_game(const Errand& errand, Keeper* keeper);

// In window_commands.cpp.
void play_in_window(const Errand& errand);
void edit_in_window(const Errand& errand);
// In bot_commands.cpp.
void run_script(const Errand& errand);
void solve_level(const Errand& errand);
void check_content(const Errand& errand);

}  // namespace rephrased
