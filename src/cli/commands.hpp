// Carries out the command line. docs/commands.md is its manual.
#pragma once

#include <iosfwd>
#include <istream>

#include "base/file.hpp"
#include "cli/request.hpp"

namespace rephrased {

// Results go to `out`, and faults to `errors`.
struct Terminal {
  std::istream& in;
  std::ostream& out;
  std::ostream& errors;
};

// `arguments` leaves out the program's name.
Exit run_program(std::vector<std::string> arguments, const Path& content_folder, const Terminal& terminal);

}  // namespace rephrased
