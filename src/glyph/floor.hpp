// The draw floor: nine sockets and 36 strokes on a disc of radius 1, with north up.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/cell.hpp"
#include "base/plane.hpp"
#include "base/text.hpp"
#include "glyph/strokes.hpp"

namespace rephrased {

enum class Socket : std::uint8_t { centre, n, ne, e, se, s, sw, w, nw };
inline constexpr std::array<std::string_view, 9> socket_names{"C", "N",  "NE", "E", "SE",
                                                              "S", "SW", "W",  "NW"};

// The body turns in steps of 45 degrees.
inline constexpr int turn_count = 8;

// The rim socket that many steps clockwise from north.
Socket rim_socket(int steps);
Vec2 position_of(Socket socket);

// On screen the sockets are a 3 x 3 grid, with x right and y up, each from -1 to 1.
Cell grid_of(Socket socket);

// Each axis stops at the grid's edge by itself.
Socket socket_after(Socket socket, Cell step);

enum class StrokeKind : std::uint8_t { spoke, head_clockwise, head_counter, rim, inward };

struct Stroke {
  StrokeKind kind = StrokeKind::spoke;
  int steps = 0;  // How far clockwise it lies from the first stroke of its kind.
  Socket first = Socket::centre;
  Socket second = Socket::centre;

  bool touches(Socket socket) const { return first == socket || second == socket; }
  Socket other_end(Socket socket) const { return socket == first ? second : first; }
};

Stroke floor_stroke(StrokeId id);
Names floor_stroke_names();

// The point that far along a stroke, from its end at `from`.
Vec2 point_along(StrokeId id, Socket from, float fraction);
inline Vec2 point_along(StrokeId id, float fraction) {
  return point_along(id, floor_stroke(id).first, fraction);
}

// Points along a stroke from `from`, up to that fraction of it, close enough to draw as a curve.
std::vector<Vec2> stroke_path(StrokeId id, Socket from, float fraction);
inline std::vector<Vec2> stroke_path(StrokeId id) {
  return stroke_path(id, floor_stroke(id).first, 1);
}

// The five strokes of the body, and all 17 that can be drawn, at a turn.
Strokes body_at(int turn);
Strokes strokes_at(int turn);

Strokes strokes_of_kind(StrokeKind kind);

// The drawing turned clockwise. An inward arc has no place at an odd turn, and then there is none.
std::optional<Strokes> turned(const Strokes& drawing, int steps);

// The stroke of `among` that passes nearest to a point, if any comes within `tolerance`.
StrokeId stroke_near(Vec2 point, const Strokes& among, float tolerance);

std::optional<Socket> socket_near(Vec2 point, float tolerance);

// The point of a stroke that is farthest from the others at that turn, where its number can stand.
Vec2 clearest_point(StrokeId id, int turn);

}  // namespace rephrased
