// Places and directions on a level's grid of one-metre cells.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

#include "base/enums.hpp"

namespace rephrased {

// A column and a row, counted from the north-west corner.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr auto operator<=>(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Cell operator*(Cell a, int times) { return {a.x * times, a.y * times}; }
};

enum class Facing : std::uint8_t { north, east, south, west };

// One step toward each facing, in the order of Facing.
inline constexpr std::array<Cell, 4> four_sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

inline constexpr std::array<Cell, 5> here_and_beside{{{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

// Along rows and columns.
constexpr int steps_between(Cell a, Cell b) {
  return (a.x < b.x ? b.x - a.x : a.x - b.x) + (a.y < b.y ? b.y - a.y : a.y - b.y);
}

// Clockwise.
constexpr Facing turned_by(Facing facing, int quarters) {
  return static_cast<Facing>((static_cast<int>(facing) + quarters % 4 + 4) % 4);
}

constexpr Cell ahead(Facing facing) {
  return four_sides[static_cast<std::size_t>(facing)];
}

}  // namespace rephrased
