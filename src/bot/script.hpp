// Scripts: one step a line, carried out by the bot. docs/scripts.md lists the steps.
#pragma once

#include "bot/bot_input.hpp"

namespace rephrased {

struct Script {
  std::string text;
  std::string file;
  int first_line = 1;

  // Saves a picture of the game to that file, or says why it cannot.
  std::function<std::optional<std::string>(const std::string&)> take_shot;
};

// Stops at the first step that cannot be done.
std::optional<Fault> play_script(BotInput& input, const Script& script);

// Whether any line is a `shot` or a `mouse` step.
bool needs_picture(std::string_view text);

}  // namespace rephrased
