// Pads, which come and go at any moment. Buttons count from all of them, and sticks from the one in hand.
#pragma once

#include <array>
#include <vector>

#include "input/labels.hpp"
#include "input/raw_event.hpp"

union SDL_Event;
struct SDL_Gamepad;

namespace rephrased {

class Pads {
public:
  // What an event means to the game; nothing, for one that is not a pad's.
  std::vector<RawEvent> translate(const SDL_Event& event);
  // Sets what is printed on the pad in hand, if there is one.
  void label(Labels& labels) const;
  void rumble(float strength, float seconds) const;

private:
  std::vector<RawEvent> take_in_hand(SDL_Gamepad* pad);
  void move_axis(int axis, float value, std::vector<RawEvent>& events);

  SDL_Gamepad* in_hand_ = nullptr;
  std::array<Vec2, 2> sticks_;
  std::array<bool, 2> triggers_down_{};
};

}  // namespace rephrased
