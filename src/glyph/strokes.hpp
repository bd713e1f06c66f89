// A drawing is a set of strokes, on the floor and on the tablet alike. Strokes have no order or direction.
#pragma once

#include <bitset>
#include <string_view>
#include <vector>

namespace rephrased {

using StrokeId = int;
inline constexpr StrokeId no_stroke = -1;

inline constexpr int floor_stroke_count = 36;
inline constexpr int tablet_stroke_count = 21;
using Strokes = std::bitset<floor_stroke_count>;

// In rising order.
inline std::vector<StrokeId> ids_of(const Strokes& strokes) {
  std::vector<StrokeId> ids;
  for (StrokeId id = 0; id < floor_stroke_count; ++id) {
    if (strokes[id]) ids.push_back(id);
  }
  return ids;
}

inline bool contains(const Strokes& whole, const Strokes& part) {
  return (whole & part) == part;
}

inline constexpr Strokes whole_tablet{(1ULL << tablet_stroke_count) - 1};

}  // namespace rephrased
