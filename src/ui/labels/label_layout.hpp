// Finds each label a place by its subject, where it covers neither a thing nor another label.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "glyph/tablet_look.hpp"

namespace rephrased {

struct Disc {
  Vec2 centre;
  float radius = 0;
};

class LabelLayout {
public:
  // Starts a picture. Labels stay within `room`.
  void begin(std::vector<Disc> obstacles, Box room, float seconds);

  // The first to ask gets the best place. A label with the same `key` as in the last picture stays where it
  // was unless another place is much better, and then glides there. `bearing` is the side that it would like.
  Box place(const std::string& key, Disc subject, Vec2 size, float bearing);

private:
  struct Seat {
    int candidate = -1;
    Vec2 offset;  // Of the label's middle from its subject's.
  };

  Box candidate(int index, Disc subject, Vec2 size, float bearing) const;
  float cost_of(const Box& box, std::span<const Disc> obstacles) const;

  std::vector<Disc> obstacles_;
  std::vector<Box> placed_;
  Box room_;
  std::map<std::string, Seat> seats_;
  std::map<std::string, Seat> last_seats_;
  float seconds_ = 0;
  float elapsed_ = 0;
};

}  // namespace rephrased
