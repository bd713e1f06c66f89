#include "game/tick_clock.hpp"

#include <utility>

namespace rephrased {
namespace {

using namespace std::chrono_literals;

// After a longer stall, such as a sleep, the game goes on from where it was and does not race to catch up.
constexpr Instant longest_frame = 500ms;

}  // namespace

Instant TickClock::end_of_tick(std::int64_t tick) const {
  return start_ + Instant(1s) * (tick + 1) / ticks_per_second;
}

float TickClock::run_until(Instant now, Game& game, const std::function<void()>& after_tick) {
  start_ += std::chrono::duration_cast<Instant>((now - std::exchange(last_, now)) * (1 - speed_));
  start_ += std::max(now - end_of_tick(ticks_) - longest_frame, Instant{});
  for (; end_of_tick(ticks_) <= now; ++ticks_) {
    for (; !waiting_.empty() && waiting_.front().first < end_of_tick(ticks_); waiting_.pop_front()) {
      game.feed(waiting_.front().second);
    }
    game.tick();
    after_tick();
  }
  return 1 - std::chrono::duration<float>(end_of_tick(ticks_) - now).count() * ticks_per_second;
}

}  // namespace rephrased
