#include "glyph/outline.hpp"

#include "glyph/floor.hpp"
#include "glyph/tablet_graph.hpp"

namespace rephrased {
namespace {

std::vector<Vec2> tablet_path(StrokeId id) {
  constexpr float side = 1.5F;
  constexpr float circle_radius = 0.24F;
  constexpr int circle_points = 14;
  const TabletStroke stroke = tablet_stroke(id);
  const auto centred = [](Vec2 point) { return (point - Vec2{0.5F, 0.5F}) * side; };
  if (!stroke.is_circle()) return {centred(stroke.from), centred(stroke.to)};
  std::vector<Vec2> path;
  for (int i = 0; i <= circle_points; ++i) {
    path.push_back(centred(stroke.from) +
                   toward(360.0F * static_cast<float>(i) / circle_points) * circle_radius);
  }
  return path;
}

}  // namespace

std::vector<std::vector<Vec2>> outline_of(Board board, const Strokes& strokes) {
  std::vector<std::vector<Vec2>> paths;
  for (const StrokeId id : ids_of(strokes))
    paths.push_back(board == Board::floor ? stroke_path(id) : tablet_path(id));
  return paths;
}

}  // namespace rephrased
