// A level's lasting sound: its score, which gains a layer as the level wakes; the ambience of its place; and
// the nearest fire, waterfall, wind, wheel and beam.
#pragma once

#include "frame/sound.hpp"
#include "game/game.hpp"
#include "scene/shot.hpp"
#include "world/beams.hpp"

namespace rephrased {

inline constexpr int score_layers = 4;

class Conductor {
public:
  void observe(const Game& game);

  // From 1, for a level asleep, to all of them once it is won.
  int layers() const { return layers_; }

  Soundscape soundscape(const Game& game, const Shot& shot, std::span<const Beam> beams) const;

private:
  int layers_ = 1;
  bool has_begun_ = false;  // A puzzle that is taken up again has the layers of its moves.

  bool has_counted_ = true;  // The latest wave, which counts once it changes something.
};

}  // namespace rephrased
