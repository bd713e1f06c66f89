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
  std::shared_ptr<const GreyImage> shore;  // The distance to land, and its shadow, over the rectangle below.
  glm::vec2 shore_low{};
  glm::vec2 shore_size{1};
};

}  // namespace rephrased
