// A 64-bit hash of integers that is the same on every compiler and system. Not for security.
#pragma once

#include <cstdint>

namespace rephrased {

class Hash {
public:
  template <class... Integers>
  constexpr Hash& add(Integers... values) {
    (mix(static_cast<std::uint64_t>(values)), ...);
    return *this;
  }

  constexpr std::uint64_t value() const { return state_; }

private:
  constexpr void mix(std::uint64_t value) {
    state_ = (state_ ^ value) * 0xff51afd7ed558ccdULL;
    state_ = (state_ ^ (state_ >> 31)) * 0xc4ceb9fe1a85ec53ULL;
    state_ ^= state_ >> 29;
  }

  std::uint64_t state_ = 0x9e3779b97f4a7c15ULL;
};

// A repeatable stream of numbers, for dressing and particles. The world itself has no chance in it.
class Random {
public:
  template <class... Integers>
  explicit constexpr Random(Integers... seed) {
    hash_.add(seed...);
  }

  constexpr float unit() { return static_cast<float>(hash_.add(1).value() >> 40) / (1 << 24); }
  constexpr float between(float low, float high) { return low + (high - low) * unit(); }
  constexpr float around(float spread) { return between(-spread, spread); }
  constexpr bool chance(float probability) { return unit() < probability; }
  constexpr int below(int count) { return static_cast<int>(unit() * static_cast<float>(count)); }

private:
  Hash hash_;
};

}  // namespace rephrased
