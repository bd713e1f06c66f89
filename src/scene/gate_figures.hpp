// What belongs to the ground: gates, what they wait for, and the inlaid lines between. And the beams.
#pragma once

#include "frame/easing.hpp"
#include "scene/inlay.hpp"
#include "scene/particles.hpp"
#include "world/beams.hpp"

namespace rephrased {

class GateFigures {
public:
  explicit GateFigures(const Game& game);

  void observe(const Game& game, Particles& particles);
  void draw(const Easel& easel) const;

  std::span<const Beam> beams() const { return beams_; }

private:
  struct Lead {
    Link link;
    Inlay inlay;
  };

  static void draw_memories(const Easel& easel, const Gate& gate);

  void draw_beam(const Easel& easel, const Beam& beam) const;

  std::vector<Spring<float>> opened_;  // A gate each.
  std::vector<Lead> leads_;
  std::vector<Beam> beams_;
  Ramp beams_shown_;
};

}  // namespace rephrased
