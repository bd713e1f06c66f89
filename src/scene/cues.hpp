// Which sound, and how much rumble, each event and notice gets.
#pragma once

#include "frame/sound.hpp"
#include "game/game.hpp"

namespace rephrased {

struct Feedback {
  std::vector<Cue> cues;
  Rumble rumble;
  Soundscape soundscape;
};

// Semitones above the root of a pentatonic scale. A stroke keeps its note as the body turns.
float note_of(Board board, StrokeId stroke, int turn);

// A word's tune: the notes of its strokes, in the order that they are drawn.
std::vector<float> tune_of(const Words& words, WordId word);

// For the tick that has just run.
Feedback feedback_for(const Game& game, std::span<const Event> events, std::span<const Notice> notices,
                      bool took_a_step);

}  // namespace rephrased
