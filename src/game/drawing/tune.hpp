// Each stroke has a note, so each word has a tune.
#pragma once

#include "content/words/words.hpp"

namespace rephrased {

// Semitones above the root of a pentatonic scale. A stroke keeps its note as the body turns.
float note_of(Board board, StrokeId stroke, int turn);

// The notes of its strokes, in the order that they are drawn.
std::vector<float> tune_of(const Words& words, WordId word);

// In the star view, where each stroke is drawn as its note sounds.
inline constexpr float seconds_between_namings = 0.9F;
inline constexpr float seconds_per_star_stroke = 0.3F;

}  // namespace rephrased
