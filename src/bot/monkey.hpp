// A player who presses, tilts and points at random, wherever that leads.
#pragma once

#include "base/hash.hpp"
#include "bot/bot_input.hpp"

namespace rephrased {

class Monkey {
public:
  // `input` must outlive this.
  Monkey(BotInput& input, Random random) : input_(&input), random_(random) {}

  void play(int ticks);
  void let_go();
  // Lets go of everything, and restarts the level from the pause menu. Throws Stuck unless that gives back
  // the checkpoint, and control.
  void reset();

private:
  void press_at_random();
  void press(Button button, bool down);
  void take_a_scripted_step();
  void leave_menus();
  void step(const std::string& line);

  BotInput* input_;
  Random random_;
  std::vector<Button> held_;
  int ticks_left_ = 0;
};

}  // namespace rephrased
