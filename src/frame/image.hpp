// Sizes of pictures, and pictures of a byte or two a pixel.
#pragma once

#include <cstdint>
#include <vector>

namespace rephrased {

struct Pixels {
  int width = 0;
  int height = 0;

  float aspect() const { return static_cast<float>(width) / static_cast<float>(height); }
  friend constexpr bool operator==(Pixels, Pixels) = default;
};

struct GreyImage {
  Pixels size;
  std::vector<std::uint8_t> values;
  int channels = 1;
};

}  // namespace rephrased
