// What each command works with, and the commands. One fails by adding a fault.
#pragma once

#include <ostream>

#include "cli/request.hpp"
#include "content/mods/source.hpp"
#include "game/saving/autosaver.hpp"
#include "ui/typesetter.hpp"

namespace rephrased {

struct Invocation {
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
SharedLevel level_of(const Invocation& invocation);
// At the title, unless a level is named. With an autosaver it has the player's saves and settings.
std::optional<Game> open_game(const Invocation& invocation, Autosaver* autosaver);

// In window_commands.cpp.
void play_in_window(const Invocation& invocation);
void edit_in_window(const Invocation& invocation);
// In bot_commands.cpp.
void run_script(const Invocation& invocation);
void solve_level(const Invocation& invocation);
void check_content(const Invocation& invocation);

}  // namespace rephrased
