// For benchmarks.
#pragma once

#include <cstddef>

namespace rephrased {

// What the program has allocated and not yet freed.
std::size_t bytes_in_use();
// The most that it has had in memory at once, with its libraries and the graphics driver.
std::size_t peak_resident_bytes();

}  // namespace rephrased
