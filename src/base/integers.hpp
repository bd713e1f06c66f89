// Exact arithmetic, which gives the same answer on every machine.
#pragma once

#include <cstdint>

namespace rephrased {

// Rounds toward minus infinity. The divisor must be positive.
constexpr int floor_div(int value, int divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr int ceil_div(int value, int divisor) {
  return -floor_div(-value, divisor);
}

// The remainder in [0, modulus), for negative values too.
constexpr int wrap(int value, int modulus) {
  return value - floor_div(value, modulus) * modulus;
}

// The length of (x, y), rounded down.
constexpr int length_of(int x, int y) {
  const std::int64_t square = std::int64_t{x} * x + std::int64_t{y} * y;
  std::int64_t root = std::int64_t{x < 0 ? -x : x} + (y < 0 ? -y : y);
  while (root * root > square) root = (root + square / root) / 2;
  return static_cast<int>(root);
}

}  // namespace rephrased
