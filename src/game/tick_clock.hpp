// Runs ticks by the clock, and gives each event to the tick that it happened in.
// So the game is the same at any frame rate, and only the picture differs.
#pragma once

#include <chrono>
#include <deque>
#include <functional>

#include "game/game.hpp"

namespace rephrased {

using Instant = std::chrono::nanoseconds;

class TickClock {
public:
  explicit TickClock(Instant start = {}) : start_(start) {}

  // In order of time.
  void post(Instant when, const RawEvent& event) { waiting_.emplace_back(when, event); }

  // Runs every tick that has ended by `now`, calling `after_tick` after each.
  // Returns how far `now` is into the next one, from 0 to 1.
  float run_until(Instant now, Game& game, const std::function<void()>& after_tick);

  // 1 is sixty ticks a second.
  void set_speed(double speed) { speed_ = speed; }

private:
  Instant end_of_tick(std::int64_t tick) const;

  Instant start_;
  Instant last_ = start_;
  double speed_ = 1;
  std::int64_t ticks_ = 0;
  std::deque<std::pair<Instant, RawEvent>> waiting_;
};

}  // namespace rephrased
