// How a wave is shown off. The world stands still while the ring is halted, so no result depends on it.
#pragma once

#include <optional>
#include <vector>

#include "base/ticks.hpp"
#include "content/levels/camera_zone.hpp"
#include "world/world.hpp"

namespace rephrased {

class Showcase {
public:
  enum class Manner : std::uint8_t { pause, lead, lean };

  // Things that touch, or in a lead that lie close, are one target.
  struct Target {
    Point middle;
    int breadth = 0;   // Millimetres from its middle to its farthest thing.
    int distance = 0;  // How far the ring has gone when it is there.
  };

  static constexpr int hold_ticks = to_ticks(0.6);
  static constexpr std::size_t most_holds = 3;

  // For the wave that has just begun.
  Showcase(const Rules& rules, const World& world, Manner manner);

  // Before each tick of the world. Returns whether the ring is halted, so that the tick must wait.
  bool halts(const World& world);

  Manner manner() const { return manner_; }
  bool is_holding() const { return held_ > 0; }
  bool is_over() const { return next_ == targets_.size(); }
  Point origin() const { return origin_; }
  const std::vector<Target>& targets() const { return targets_; }  // Nearest first.
  const Target& target() const { return targets_[next_]; }         // Unless it is over.

private:
  Manner manner_;
  Point origin_;
  std::vector<Target> targets_;
  std::size_t next_ = 0;
  int held_ = 0;
};

}  // namespace rephrased
