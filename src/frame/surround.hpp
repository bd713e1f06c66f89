// What a level stands in.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <string_view>

#include "base/enums.hpp"
#include "frame/image.hpp"

namespace rephrased {

struct Surround {
  enum class Kind : std::uint8_t { sea, cloud };

  Kind kind = Kind::sea;
  float level = 0;
  float stars = 0;
  SharedImage shore;  // The distance to land, over the rectangle below.
  glm::vec2 shore_low{};
  glm::vec2 shore_size{1};
  glm::vec2 level_low{};  // Haze gathers outside this rectangle.
  glm::vec2 level_size{};
};

}  // namespace rephrased
