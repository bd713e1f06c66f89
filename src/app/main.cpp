#include <SDL3/SDL_main.h>  // Gives Windows its arguments in UTF-8.

#include <iostream>

#include "app/commands.hpp"
#include "platform/window.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): only our own mistakes throw this far, and should stop it.
int main(int argc, char** argv) {
  using namespace rephrased;
  return static_cast<int>(
      run_program({argv + 1, argv + argc}, program_folder() / "content", std::cout, std::cerr));
}
