#include "game/drawing/tune.hpp"

#include "base/integers.hpp"
#include "glyph/stroke_order.hpp"

namespace rephrased {

float note_of(Board board, StrokeId stroke, int turn) {
  constexpr std::array<int, 5> pentatonic{0, 2, 4, 7, 9};
  int rung = stroke % 11;
  if (board == Board::floor) {
    constexpr std::array<int, 5> lowest_rung_by_kind{0, 7, 8, 2, 4};
    const Stroke shape = floor_stroke(stroke);
    rung = lowest_rung_by_kind[index_of(shape.kind)] + wrap(shape.steps - turn, turn_count);
  }
  const int octave = rung / 5;
  return static_cast<float>(12 * octave + pentatonic[rung % 5] - 12);
}

std::vector<float> tune_of(const Words& words, WordId word) {
  std::vector<float> notes;
  for (const Ride ride : order_strokes(words.floor.of(word), Socket::centre))
    notes.push_back(note_of(Board::floor, ride.stroke, 0));
  return notes;
}

}  // namespace rephrased
