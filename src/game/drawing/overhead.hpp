// The drawn words of the current sentence, which show above Sol's head. Woken runes show where they stand.
#pragma once

#include <vector>

#include "world/world.hpp"

namespace rephrased {

class Overhead {
public:
  struct Place {
    WordId word = WordId::none;
    float side = 0;  // 0 for a lone word; -0.5 and 0.5 for a pair, in separations.
  };

  // Call once a tick, with that tick's events.
  void observe(const World& world, const Events& events);

  // Empty in the dark half of each blink.
  std::vector<Place> places() const;

private:
  std::vector<WordId> words_;
  std::array<Spoken, 2> refused_;
  int blinking_ = 0;
};

}  // namespace rephrased
