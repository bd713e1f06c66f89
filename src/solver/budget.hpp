// How much a search has done, and whether it may go on. Work is counted and never timed, so a search stops at
// the same place on every machine.
#pragma once

#include <cstdint>
#include <limits>

#include "solver/limits.hpp"

namespace rephrased {

using Work = std::uint64_t;

// Roughly, on one core. `bench hints` shows how well that holds.
inline constexpr Work work_per_second = 40'000'000;

// It never leaves this folder: the search turns it into a verdict.
struct OutOfBudget {};

class Budget {
public:
  // In a large level one state can cost as much as thousands do in a small one.
  explicit Budget(const Limits& limits)
      : limits_(&limits), most_(std::max<Work>(limits.states * (work_per_second / 2000), work_per_second)) {}

  void spend(Work work) { spent_ += work; }
  // The search is to pause after that much more.
  void pause_after(Work work) { pause_at_ = spent_ + work; }

  // These throw OutOfBudget.
  void check_pause() const {
    if (spent_ > pause_at_) throw OutOfBudget{};
  }
  void check() const {
    if (spent_ > pause_at_ || is_exhausted()) throw OutOfBudget{};
  }
  // A trial that is cut short must be begun again, so it may run on for a while past a pause.
  void check_within_trial() const {
    if (spent_ - std::min(spent_, work_per_second / 4) > pause_at_ || is_exhausted()) throw OutOfBudget{};
  }
  void admit(std::size_t states) {
    is_full_ = is_full_ || states > limits_->states;
    if (states > limits_->states) throw OutOfBudget{};
  }

  // Whether it has stopped for good, rather than paused.
  bool is_exhausted() const {
    return is_full_ || spent_ > most_ || (limits_->cancelled != nullptr && *limits_->cancelled);
  }
  Work spent() const { return spent_; }

private:
  const Limits* limits_;
  Work most_;
  Work spent_ = 0;
  Work pause_at_ = std::numeric_limits<Work>::max();
  bool is_full_ = false;
};

}  // namespace rephrased
