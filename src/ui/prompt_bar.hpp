// The line at the foot of the screen that says what can be done here.
#pragma once

#include "frame/easing.hpp"
#include "game/prompts.hpp"
#include "ui/key_caps.hpp"

namespace rephrased {

class PromptBar {
public:
  void observe(const Game& game);
  void draw(const Page& page, const Labels& labels, float seconds) const;

private:
  struct Entry {
    std::vector<Button> caps;
    std::string text;
    bool urged = false;
  };

  Habits habits_;
  std::vector<Entry> entries_;  // The last that there were, so that they can fade.
  Ramp shown_;
};

}  // namespace rephrased
