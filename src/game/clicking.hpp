// Click mode while it is open: runes, stones and slots are picked in order, for Sol to go and use.
#pragma once

#include "game/notice.hpp"
#include "input/flick.hpp"
#include "world/world.hpp"

namespace rephrased {

inline constexpr std::size_t most_clicks = 12;

class Clicking {
public:
  // It offers only what Sol could walk to and back from.
  Clicking(const Rules& rules, const World& world);

  struct Target {
    Fixture fixture;
    Footing place;
  };
  const std::vector<Target>& targets() const { return targets_; }
  int pointed() const { return pointed_; }
  const std::vector<Fixture>& picks() const { return picks_; }

  // There must be at least one target.
  void tick(const Controls& controls, std::optional<Action> action, Notices& notices);

private:
  void hop(Vec2 way, float camera_heading);

  std::vector<Target> targets_;
  int pointed_ = 0;
  std::vector<Fixture> picks_;
  Navigation navigation_;
};

}  // namespace rephrased
