// What Sol's hand can use, as it is seen: world runes, stones, pedestals, slots and the unlock item.
#pragma once

#include "scene/particles.hpp"

namespace rephrased {

class FixtureFigures {
public:
  explicit FixtureFigures(const Game& game);

  void observe(const Game& game, glm::vec3 sol, Particles& particles);
  void draw(const Easel& easel) const;

private:
  struct Figure {
    Spring<glm::vec3> at;
    Spring<float> glow{0.5F};
    Spring<float> shake;
    Ramp noticed;
  };

  void react(const Game& game, const Event& event, Particles& particles);
  void draw_altars(const Easel& easel) const;
  void draw_unlocks(const Easel& easel) const;

  std::vector<Figure> runes_;
  std::vector<Figure> stones_;
  std::vector<Figure> slots_;
  std::vector<bool> touched_;         // Stones that have been picked up.
  std::optional<Fixture> just_used_;  // Its label would hide what the sentence did.
  Spring<float> unlock_left_;
};

}  // namespace rephrased
