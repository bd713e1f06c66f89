// Sol doing what was clicked: he walks to each fixture in turn and uses it, by the intents that a player
// gives.
#pragma once

#include <deque>

#include "solver/walking/reach.hpp"

namespace rephrased {

class ClickQueue {
public:
  ClickQueue() = default;
  explicit ClickQueue(const std::vector<Fixture>& fixtures) : fixtures_(fixtures.begin(), fixtures.end()) {}

  const std::deque<Fixture>& left() const { return fixtures_; }

  // Nothing if the next cannot be done, and then the rest are dropped.
  std::optional<Intent> tick(const Rules& rules, const World& world);

private:
  std::optional<Intent> go_on(const Rules& rules, const World& world);

  std::deque<Fixture> fixtures_;
  std::optional<std::deque<Stride>> route_;
  int patience_ = 0;  // Ticks left for the stride that he is on.
};

}  // namespace rephrased
