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
  const std::int64_t across = x < 0 ? -x : x;
  const std::int64_t along = y < 0 ? -y : y;
  // Never too small, and within an eighth.
  std::int64_t root = across > along ? across + (along + 1) / 2 : along + (across + 1) / 2;
  while (root * root > square) root = (root + square / root) / 2;
  return static_cast<int>(root);
}

}  // namespace rephrased
