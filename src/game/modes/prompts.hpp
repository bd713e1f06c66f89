// What the player can do here, as the few prompts that the screen shows.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "input/action.hpp"
#include "language/word.hpp"
#include "world/level.hpp"

namespace rephrased {

struct Prompt {
  std::vector<Action> actions;  // Those with a binding on the device in hand are shown.
  std::string text;             // A key of the game's text.
  WordId word = WordId::none;
  bool urged = false;            // The next thing to try.
  std::optional<Footing> about;  // It is shown by what stands there.
};

using Prompts = std::vector<Prompt>;

inline Prompt choosing_prompt() {
  return {{Action::navigate, Action::up, Action::left, Action::down, Action::right}, "prompt.choose"};
}

class VisitView;

// What the player has shown that they know since the save was opened, so that prompts can stop.
struct Habits {
  int ticks_walked = 0;
  int ticks_in_level = 0;
  int ticks_still = 0;
  bool jumped = false;
  bool turned_view = false;
  bool looked = false;
  std::map<Action, int> uses;  // While walking.

  // Sol has stood long enough for the player to be thinking.
  bool is_still() const;
  // What he has learnt is shown again only when he seems to be stuck.
  bool needs_telling(const Prompt& prompt) const;
  void observe(const VisitView& visit);
};

Prompts walking_prompts(const VisitView& visit);

}  // namespace rephrased
