// The tablet's 21 strokes, five circles and sixteen lines, in a board space from 0 to 1 with y up.
#pragma once

#include "base/cell.hpp"
#include "base/plane.hpp"
#include "base/text.hpp"
#include "glyph/strokes.hpp"

namespace rephrased {

// A circle begins and ends at its centre.
struct TabletStroke {
  Vec2 from;
  Vec2 to;

  bool is_circle() const { return from == to; }
  Vec2 midpoint() const { return mix(from, to, 0.5F); }
};

TabletStroke tablet_stroke(StrokeId id);

// C01 to C05, then L01 to L16.
Names tablet_stroke_names();

// Where the highlight goes from a stroke, north being up. At the board's edge it stays.
StrokeId tablet_neighbour(StrokeId id, Facing direction);

// The four patterns that tools and tests may rely on.
namespace fixed_pattern {
inline constexpr Strokes open{0b1111ULL << 5};                         // L01 to L04
inline constexpr Strokes repair{0b1111ULL << 9};                       // L05 to L08
inline constexpr Strokes light{1ULL << 1 | 1ULL << 5 | 0b11ULL << 9};  // C02, L01, L05, L06
inline constexpr Strokes door{1ULL << 2 | 0b11111111ULL << 13};        // C03, L09 to L16
}  // namespace fixed_pattern

}  // namespace rephrased
