// Bad content is a value that says where it is and what is wrong.
#pragma once

#include <string>
#include <vector>

namespace rephrased {

struct Fault {
  std::string file;
  int line = 1;
  std::string cause;
  bool warning = false;  // Worth telling, but the content still loads.
};

using Faults = std::vector<Fault>;

// "file:line: cause"
std::string describe(const Fault& fault);

// Faults that are not mere warnings.
std::size_t count_errors(const Faults& faults);

// The first of them, described; empty if there is none.
std::string first_error(const Faults& faults);

}  // namespace rephrased
