// Guarded edges, and steps that Sol takes by himself. Both only choose intents, so the walking rule stands.
#pragma once

#include "game/walking/edges.hpp"

namespace rephrased {

class Assists {
public:
  struct Switches {
    bool guarded_edges = false;
    bool auto_steps = false;
  };

  // What Sol is to do in this tick, given what the player asks.
  Intent tick(const Rules& rules, const World& world, Intent asked, Switches on);

  // He is being pushed at an edge, and has stopped there.
  bool is_teetering() const { return is_teetering_; }

private:
  // Returns the push that he waits with, if the stride asks for more of it.
  std::optional<Heading> begin_stride(const Rules& rules, const World& world, Heading push);

  std::optional<Stride> stride_;  // Once begun, it is seen through.
  int stride_ticks_ = 0;
  int pushed_ticks_ = 0;
  std::optional<Heading> sliding_;  // The push with which he has been sliding along an edge.
  bool has_jumped_ = false;
  bool is_teetering_ = false;
};

}  // namespace rephrased
