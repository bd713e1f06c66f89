// A player who presses, tilts and points at random, wherever that leads.
#pragma once

#include "base/hash.hpp"
#include "bot/hands.hpp"

namespace rephrased {

class Monkey {
public:
  // `hands` must outlive this.
  Monkey(Hands& hands, Dice dice) : hands_(&hands), dice_(dice) {}

  void play(int ticks);
  // Lets go of everything, and restarts the level from the pause menu. Throws Stuck unless that gives back
  // the checkpoint, and control.
  void reset();

private:
  void fidget();
  void press(Button button, bool down);
  void run_an_errand();
  void leave_menus();
  void step(const std::string& line);

  Hands* hands_;
  Dice dice_;
  std::vector<Button> held_;
  int ticks_left_ = 0;
};

}  // namespace rephrased
