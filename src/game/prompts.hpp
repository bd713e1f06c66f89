// What the player can do here, as the few prompts that the screen shows.
#pragma once

#include "game/game.hpp"

namespace rephrased {

struct Prompt {
  std::vector<Action> actions;  // Those with a binding on the device in hand are shown.
  std::string text;             // A key of the game's text.
  WordId word = WordId::none;
  bool urged = false;  // The next thing to try.
};

// What the player has shown that they know, so that prompts can stop.
struct Habits {
  int ticks_walked = 0;
  int ticks_in_level = 0;
  int ticks_still = 0;
  bool jumped = false;

  void observe(const Game& game);
};

std::vector<Prompt> prompts_for(const Game& game, const Habits& habits);

}  // namespace rephrased
