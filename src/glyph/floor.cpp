#include "glyph/floor.hpp"

#include <algorithm>

#include "base/enums.hpp"
#include "base/integers.hpp"

namespace rephrased {
namespace {

constexpr float step_degrees = 45;
constexpr std::array<Cell, 9> socket_grid{
    {{0, 0}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};

StrokeId stroke_id(StrokeKind kind, int steps) {
  const int place = wrap(steps, turn_count);
  return static_cast<int>(kind) * turn_count + (kind == StrokeKind::inward ? place / 2 : place);
}

std::string name_of(const Stroke& stroke) {
  const std::string_view first = socket_names[index_of(stroke.first)];
  const std::string_view second = socket_names[index_of(stroke.second)];
  switch (stroke.kind) {
    case StrokeKind::spoke: return fmt::format("spoke.{}", second);
    case StrokeKind::head_clockwise: return fmt::format("head.{}.cw", second);
    case StrokeKind::head_counter: return fmt::format("head.{}.ccw", second);
    case StrokeKind::rim: return fmt::format("rim.{}-{}", first, second);
    case StrokeKind::inward: break;
  }
  return fmt::format("in.{}-{}", first, second);
}

// The first stroke of each kind: the one at north.
Vec2 upright_point(StrokeKind kind, float t) {
  switch (kind) {
    case StrokeKind::spoke: return {0, t};
    case StrokeKind::head_clockwise: return Vec2{0, 0.5F} + toward(180 - 180 * t) * 0.5F;
    case StrokeKind::head_counter: return Vec2{0, 0.5F} + toward(180 + 180 * t) * 0.5F;
    case StrokeKind::rim: return toward(step_degrees * t);
    case StrokeKind::inward: break;
  }
  return Vec2{1, 1} + toward(270 - 90 * t);
}

}  // namespace

Socket rim_socket(int steps) {
  return static_cast<Socket>(1 + wrap(steps, turn_count));
}

Vec2 position_of(Socket socket) {
  return socket == Socket::centre ? Vec2{} : toward(static_cast<float>(index_of(socket) - 1) * step_degrees);
}

Cell grid_of(Socket socket) {
  return socket_grid[index_of(socket)];
}

Socket socket_after(Socket socket, Cell step) {
  const Cell sum = grid_of(socket) + step;
  const Cell clamped{std::clamp(sum.x, -1, 1), std::clamp(sum.y, -1, 1)};
  return static_cast<Socket>(std::ranges::find(socket_grid, clamped) - socket_grid.begin());
}

Stroke floor_stroke(StrokeId id) {
  const auto kind = static_cast<StrokeKind>(id / turn_count);
  const int place = id % turn_count;
  if (kind == StrokeKind::inward) return {kind, 2 * place, rim_socket(2 * place), rim_socket(2 * place + 2)};
  if (kind == StrokeKind::rim) return {kind, place, rim_socket(place), rim_socket(place + 1)};
  return {kind, place, Socket::centre, rim_socket(place)};
}

Names floor_stroke_names() {
  static const auto names = [] {
    std::array<std::string, floor_stroke_count> all;
    for (StrokeId id = 0; id < floor_stroke_count; ++id) all[id] = name_of(floor_stroke(id));
    return all;
  }();
  static const std::vector<std::string_view> views(names.begin(), names.end());
  return views;
}

Vec2 point_along(StrokeId id, Socket from, float fraction) {
  const Stroke stroke = floor_stroke(id);
  const Vec2 upright = upright_point(stroke.kind, from == stroke.first ? fraction : 1 - fraction);
  return turned_clockwise(upright, static_cast<float>(stroke.steps) * step_degrees);
}

std::vector<Vec2> stroke_path(StrokeId id, Socket from, float fraction) {
  constexpr std::array<int, 5> segments_by_kind{1, 20, 20, 8, 14};
  const int segments = segments_by_kind[index_of(floor_stroke(id).kind)];
  std::vector<Vec2> path;
  for (int i = 0; i <= segments; ++i) {
    path.push_back(point_along(id, from, fraction * static_cast<float>(i) / static_cast<float>(segments)));
  }
  return path;
}

Strokes body_at(int turn) {
  Strokes body;
  for (const int limb : {0, 3, 5}) body.set(stroke_id(StrokeKind::spoke, turn + limb));
  body.set(stroke_id(StrokeKind::head_clockwise, turn));
  body.set(stroke_id(StrokeKind::head_counter, turn));
  return body;
}

Strokes strokes_at(int turn) {
  return body_at(turn) | strokes_of_kind(StrokeKind::rim) | strokes_of_kind(StrokeKind::inward);
}

Strokes strokes_of_kind(StrokeKind kind) {
  Strokes strokes;
  for (int steps = 0; steps < turn_count; ++steps) strokes.set(stroke_id(kind, steps));
  return strokes;
}

std::optional<Strokes> turned(const Strokes& drawing, int steps) {
  Strokes result;
  for (const StrokeId id : ids_of(drawing)) {
    const Stroke stroke = floor_stroke(id);
    if (stroke.kind == StrokeKind::inward && steps % 2 != 0) return std::nullopt;
    result.set(stroke_id(stroke.kind, stroke.steps + steps));
  }
  return result;
}

StrokeId stroke_near(Vec2 point, const Strokes& among, float tolerance) {
  constexpr int samples = 40;
  StrokeId nearest = no_stroke;
  for (const StrokeId id : ids_of(among)) {
    for (int i = 1; i < samples; ++i) {
      const float distance = length(point_along(id, static_cast<float>(i) / samples) - point);
      if (distance >= tolerance) continue;
      tolerance = distance;
      nearest = id;
    }
  }
  return nearest;
}

std::optional<Socket> socket_near(Vec2 point, float tolerance) {
  for (const Socket socket : magic_enum::enum_values<Socket>()) {
    if (length(position_of(socket) - point) < tolerance) return socket;
  }
  return std::nullopt;
}

Vec2 clearest_point(StrokeId id, int turn) {
  Strokes others = strokes_at(turn);
  others.reset(id);
  // From the middle outward, and content with less room each time round.
  for (const float room : {0.16F, 0.13F, 0.1F, 0.07F}) {
    for (const float fraction : {0.5F, 0.4F, 0.6F, 0.3F, 0.7F, 0.22F, 0.78F}) {
      if (stroke_near(point_along(id, fraction), others, room) == no_stroke) return point_along(id, fraction);
    }
  }
  return point_along(id, 0.5F);
}

}  // namespace rephrased
