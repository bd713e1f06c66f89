// For benchmarks.
#pragma once

#include <cstddef>

namespace rephrased {

// What the program has allocated and not yet freed.
std::size_t bytes_in_use();

}  // namespace rephrased
