#include "glyph/tablet_graph.hpp"

#include <array>
#include <limits>

#include "base/enums.hpp"

namespace rephrased {
namespace {

constexpr int circle_count = 5;
constexpr Vec2 centre{0.5F, 0.5F};
constexpr std::array<Vec2, 4> cardinals{{{0.5F, 1}, {1, 0.5F}, {0.5F, 0}, {0, 0.5F}}};
constexpr std::array<Vec2, 4> corners{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};

// Strays from the direction count double, so that the highlight keeps to its row or column.
StrokeId nearest_toward(StrokeId id, Vec2 direction) {
  StrokeId nearest = id;
  float least = std::numeric_limits<float>::max();
  for (StrokeId other = 0; other < tablet_stroke_count; ++other) {
    const Vec2 away = tablet_stroke(other).midpoint() - tablet_stroke(id).midpoint();
    const float along = dot(away, direction);
    const float cost = along + 2 * length(away - direction * along);
    if (along <= 0 || cost >= least) continue;
    nearest = other;
    least = cost;
  }
  return nearest;
}

}  // namespace

TabletStroke tablet_stroke(StrokeId id) {
  if (id == 0) return {centre, centre};
  if (id < circle_count) return {cardinals[id - 1], cardinals[id - 1]};
  const int line = id - circle_count;
  if (line < 4) return {cardinals[line], centre};
  if (line < 8) return {cardinals[(line + 3) % 4], cardinals[line % 4]};
  const int half_side = line - 8;
  return {cardinals[half_side / 2], corners[(half_side + 1) / 2 % 4]};
}

Names tablet_stroke_names() {
  static const auto names = [] {
    std::array<std::string, tablet_stroke_count> all;
    for (StrokeId id = 0; id < tablet_stroke_count; ++id) {
      const int number = id < circle_count ? id + 1 : id - circle_count + 1;
      all[id] = fmt::format("{}{}{}", id < circle_count ? "C" : "L", number / 10, number % 10);
    }
    return all;
  }();
  static const std::vector<std::string_view> views(names.begin(), names.end());
  return views;
}

StrokeId tablet_neighbour(StrokeId id, Facing direction) {
  static const auto table = [] {
    std::array<std::array<StrokeId, 4>, tablet_stroke_count> all{};
    for (StrokeId from = 0; from < tablet_stroke_count; ++from) {
      for (std::size_t side = 0; side < 4; ++side)
        all[from][side] = nearest_toward(from, (cardinals[side] - centre) * 2);
    }
    return all;
  }();
  return table[id][index_of(direction)];
}

}  // namespace rephrased
