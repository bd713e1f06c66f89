#include "base/fault.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

std::string describe(const Fault& fault) {
  return fmt::format("{}:{}: {}{}", fault.file, fault.line, fault.warning ? "warning: " : "", fault.cause);
}

std::size_t count_errors(const Faults& faults) {
  return static_cast<std::size_t>(std::ranges::count(faults, false, &Fault::warning));
}

std::string first_error(const Faults& faults) {
  const auto error = std::ranges::find(faults, false, &Fault::warning);
  return error == faults.end() ? "" : describe(*error);
}

}  // namespace rephrased
