#include "mesh/shore_map.hpp"

#include <algorithm>

namespace rephrased {

namespace {

constexpr float shore_reach = 4;  // Metres: the distance at which the map reads 1.
constexpr int shore_margin = 26;

}  // namespace

ShoreMap::ShoreMap(const Terrain& terrain)
    : size_(terrain.width + 2 * shore_margin, terrain.depth + 2 * shore_margin),
      texels_per_metre_(terrain.is_vast() ? 2 : 6),
      image_{{size_.x * texels_per_metre_, size_.y * texels_per_metre_}} {
  image_.values.assign(static_cast<std::size_t>(image_.size.width) * image_.size.height, 255);
}

void ShoreMap::stamp(glm::vec3 at, float half_side, float rounding) {
  const auto scale = static_cast<float>(texels_per_metre_);
  const glm::vec2 centre = glm::vec2(at.x, at.z) + static_cast<float>(shore_margin);
  const float reach = half_side + rounding + shore_reach;
  const glm::ivec2 low = glm::max(glm::ivec2((centre - reach) * scale), 1);
  const glm::ivec2 high = glm::min(glm::ivec2((centre + reach) * scale) + 1, size_ * texels_per_metre_ - 1);
  for (int y = low.y; y < high.y; ++y) {
    for (int x = low.x; x < high.x; ++x) {
      const glm::vec2 away = glm::abs((glm::vec2(x, y) + 0.5F) / scale - centre) - half_side;
      const float distance =
          std::clamp((glm::length(glm::max(away, 0.0F)) - rounding) / shore_reach, 0.0F, 1.0F);
      *texel({x, y}) = std::min(*texel({x, y}), static_cast<std::uint8_t>(distance * 255));
    }
  }
}

Surround ShoreMap::finish(Surround::Kind kind, float stars) && {
  return {kind,
          sea_level,
          stars,
          std::make_shared<Image>(std::move(image_)),
          glm::vec2(-shore_margin),
          size_,
          {},
          size_ - 2 * shore_margin};
}

}  // namespace rephrased
