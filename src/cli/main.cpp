#include <SDL3/SDL_main.h>  // Gives Windows its arguments in UTF-8.

#include <iostream>
#include <sstream>

#include "cli/commands.hpp"
#include "platform/console.hpp"
#include "platform/window.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): only our own mistakes throw this far, and should stop it.
int main(int argc, char** argv) {
  using namespace rephrased;
  std::ostringstream unheard;
  std::ostream& errors = join_console(argc > 1) ? std::cerr : unheard;
  const Exit status =
      run_program({argv + 1, argv + argc}, program_folder() / "content", {std::cin, std::cout, errors});
  if (status != Exit::done && !unheard.view().empty()) show_error(unheard.str());
  return static_cast<int>(status);
}
