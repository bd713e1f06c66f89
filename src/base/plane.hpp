// Points and directions as they appear on screen: x runs right and y up.
#pragma once

#include <cmath>
#include <numbers>

namespace rephrased {

struct Vec2 {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, float scale) { return {a.x * scale, a.y * scale}; }
};

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float degree = pi / 180;

inline float length(Vec2 v) {
  return std::hypot(v.x, v.y);
}

constexpr float dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}

constexpr Vec2 mix(Vec2 from, Vec2 to, float amount) {
  return from + (to - from) * amount;
}

// Bearings are degrees clockwise from up, here in (-180, 180].
inline float bearing_of(Vec2 v) {
  return std::atan2(v.x, v.y) / degree;
}

inline Vec2 toward(float bearing) {
  return {std::sin(bearing * degree), std::cos(bearing * degree)};
}

inline Vec2 turned_clockwise(Vec2 v, float degrees) {
  const Vec2 up = toward(degrees);
  return {v.x * up.y + v.y * up.x, v.y * up.y - v.x * up.x};
}

// Which of `count` even directions, counted clockwise from up, lies nearest.
inline int nearest_direction(Vec2 v, int count) {
  return (static_cast<int>(std::lround(bearing_of(v) * static_cast<float>(count) / 360)) + count) % count;
}

}  // namespace rephrased
