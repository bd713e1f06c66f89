#include "render/noise.hpp"

#include <glm/glm.hpp>

#include "base/hash.hpp"
#include "base/integers.hpp"
#include "frame/easing.hpp"

namespace rephrased {

namespace {

float luck_at(glm::ivec2 point, int period, int salt) {
  return Random(wrap(point.x, period), wrap(point.y, period), salt).unit();
}

// `at` runs from 0 to 1.
float smooth_bumps(glm::vec2 at, int count) {
  const glm::vec2 scaled = at * static_cast<float>(count);
  const glm::ivec2 corner(scaled);
  const glm::vec2 part = glm::fract(scaled);
  const auto row = [&](int y) {
    return glm::mix(luck_at(corner + glm::ivec2(0, y), count, count),
                    luck_at(corner + glm::ivec2(1, y), count, count), smooth(part.x));
  };
  return glm::mix(row(0), row(1), smooth(part.y));
}

// The sheen of the nearest plate, and how far it is to the next.
glm::vec2 plates(glm::vec2 at) {
  constexpr int count = 12;
  const glm::vec2 scaled = at * static_cast<float>(count);
  glm::vec2 nearest(9);
  float sheen = 0;
  for (int i = 0; i < 9; ++i) {
    const glm::ivec2 other = glm::ivec2(scaled) + glm::ivec2(i % 3 - 1, i / 3 - 1);
    const glm::vec2 seed(luck_at(other, count, 1), luck_at(other, count, 2));
    const float away = glm::distance(glm::vec2(other) + seed, scaled);
    if (away < nearest.x) sheen = seed.x;
    nearest = {std::min(nearest.x, away), std::min(nearest.y, std::max(nearest.x, away))};
  }
  return {sheen, (nearest.y - nearest.x) * 2};
}

}  // namespace

Image make_noise() {
  constexpr int side = 256;
  Image image{.size = {side, side}, .channels = 4, .repeats = true};
  for (int i = 0; i < side * side; ++i) {
    const glm::vec2 at = glm::vec2(i % side, i / side) / static_cast<float>(side);
    const glm::vec2 ice = plates(at);
    for (const float value :
         {smooth_bumps(at, 16), 0.7F * smooth_bumps(at, 5) + 0.3F * smooth_bumps(at, 9), ice.x, ice.y})
      image.values.push_back(static_cast<std::uint8_t>(255 * clamp01(value)));
  }
  return image;
}

}  // namespace rephrased
