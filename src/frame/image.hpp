// Sizes of pictures, and pictures of one byte a pixel or four.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace rephrased {

struct Pixels {
  int width = 0;
  int height = 0;

  float aspect() const { return static_cast<float>(width) / static_cast<float>(height); }
  friend constexpr bool operator==(Pixels, Pixels) = default;
};

struct Image {
  Pixels size;
  std::vector<std::uint8_t> values;
  int channels = 1;
  bool repeats = false;
  bool is_blocky = false;  // Its pixels are meant to show.
};

// Never changed once shared, so the renderer can keep its copy for as long as the pointer lives.
using SharedImage = std::shared_ptr<const Image>;

}  // namespace rephrased
