// Nothing pops: values are eased a tick at a time, and read at any moment between two ticks.
#pragma once

#include <algorithm>

namespace rephrased {

constexpr float clamp01(float t) {
  return std::clamp(t, 0.0F, 1.0F);
}

constexpr float smooth(float t) {
  t = clamp01(t);
  return t * t * (3 - 2 * t);
}

constexpr float ease_out(float t) {
  t = 1 - clamp01(t);
  return 1 - t * t * t;
}

// Rises from 0 at `start` over `rise`, and has fallen again by `end` over `fall`.
constexpr float swell(float t, float start, float rise, float end, float fall) {
  return smooth((t - start) / rise) * smooth((end - t) / fall);
}

template <class T>
class Spring {
public:
  Spring() = default;
  explicit Spring(T value) : before_(value), now_(value) {}

  T now() const { return now_; }
  T at(float blend) const { return before_ + (now_ - before_) * blend; }

  // Moves with no easing, but still smoothly between ticks.
  void track(T value) {
    before_ = now_;
    now_ = value;
    speed_ = T{};
  }

  // Gets most of the way in about 4 / `rate` ticks. With `damping` under 1 it overshoots and settles.
  void follow(T target, float rate, float damping = 1) {
    before_ = now_;
    speed_ = (speed_ + (target - now_) * (rate * rate)) * (1 / (1 + 2 * damping * rate));
    now_ = now_ + speed_;
  }

  // For a change of origin.
  void shift(T by) {
    before_ = before_ + by;
    now_ = now_ + by;
  }

  void kick(T speed) { speed_ = speed_ + speed; }

private:
  T before_{};
  T now_{};
  T speed_{};
};

// Goes between 0 and 1 in a fixed time, and can turn round at any point.
class Ramp {
public:
  void follow(bool on, int ticks) {
    value_.track(clamp01(value_.now() + (on ? 1.0F : -1.0F) / static_cast<float>(ticks)));
  }
  float at(float blend) const { return smooth(value_.at(blend)); }
  float now() const { return smooth(value_.now()); }

private:
  Spring<float> value_;
};

}  // namespace rephrased
