// Sol as the rules see him. Lengths are millimetres, and speeds millimetres a tick.
#pragma once

#include <optional>
#include <vector>

#include "base/integers.hpp"
#include "world/level.hpp"

namespace rephrased {

inline constexpr int metre = 1000;

// x runs east, y south and z up.
struct Point {
  int x = 0;
  int y = 0;
  int z = 0;

  constexpr Cell cell() const { return {floor_div(x, metre), floor_div(y, metre)}; }
  constexpr Footing footing() const { return {cell(), floor_div(z, metre)}; }
  friend constexpr bool operator==(Point, Point) = default;
};

constexpr Point centre_of(Footing footing) {
  return {footing.cell.x * metre + metre / 2, footing.cell.y * metre + metre / 2, footing.height * metre};
}

// A level direction, east and south, whose full length is `metre`.
struct Heading {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Heading, Heading) = default;
};

// A push that turns him that way, and hardly moves him.
constexpr Heading creeping(Heading way) {
  return {way.x / 8, way.y / 8};
}

// The flight back to safe ground.
struct Carry {
  Point from;
  Point to;
  Footing landing;
  int elapsed = 0;
};

inline constexpr int no_stone = -1;

struct Sol {
  Point at;  // Between his feet.
  Point velocity;
  Heading facing{0, metre};
  bool grounded = true;
  int ledge_grace = 0;  // Ticks in which a jump still counts after walking off an edge.
  int jump_wish = 0;    // Ticks for which an early press of Jump is remembered.

  // He may only enter what the walking rule allows from one of these two.
  Footing takeoff;  // The highest floor that he has stood on or flown over since he left the ground.
  Footing passing;  // The latest.

  std::optional<Footing> perch;  // A floor of air: a sentence's, or the water's return's last resort.

  std::vector<Point> dry_spots;  // Oldest first.
  std::vector<Footing> refuges;  // The last bare ground that he stood on at each height, oldest first.
  std::optional<Carry> carry;
  int stone = no_stone;  // In his hand.
};

}  // namespace rephrased
