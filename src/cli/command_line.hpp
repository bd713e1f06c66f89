// Reads the program's arguments.
#pragma once

#include <iosfwd>
#include <variant>

#include "cli/request.hpp"

namespace rephrased {

// For help or wrong usage it prints the answer, and gives the status to exit with.
// `arguments` leaves out the program's name.
std::variant<Request, Exit> read_command_line(std::vector<std::string> arguments, std::ostream& out,
                                              std::ostream& errors);

}  // namespace rephrased
