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
  image_.channels = 2;
  image_.values.assign(2 * static_cast<std::size_t>(image_.size.width) * image_.size.height, 255);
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

void ShoreMap::shade(const Mesh& mesh, glm::vec3 to_sun) {
  const auto cast = [&](const Vertex& vertex) {
    const glm::vec3 at =
        vertex.position - to_sun * (std::max(vertex.position.y - sea_level, 0.0F) / to_sun.y);
    return (glm::vec2(at.x, at.z) + static_cast<float>(shore_margin)) *
               static_cast<float>(texels_per_metre_) -
           0.5F;
  };
  const auto is_left = [](glm::vec2 from, glm::vec2 to, glm::vec2 point) {
    return (to.x - from.x) * (point.y - from.y) <= (to.y - from.y) * (point.x - from.x);
  };
  for (std::size_t i = 0; i < mesh.size(); i += 3) {
    const glm::vec2 a = cast(mesh[i]);
    const glm::vec2 b = cast(mesh[i + 1]);
    const glm::vec2 c = cast(mesh[i + 2]);
    const glm::ivec2 low = glm::max(glm::ivec2(glm::ceil(glm::min(a, glm::min(b, c)))), 3);
    const glm::ivec2 high = glm::min(glm::ivec2(glm::max(a, glm::max(b, c))), size_ * texels_per_metre_ - 4);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        if (is_left(a, b, {x, y}) && is_left(b, c, {x, y}) && is_left(c, a, {x, y})) texel({x, y})[1] = 0;
      }
    }
  }
}

void ShoreMap::soften_shadows() {
  for (const std::size_t step : {std::size_t{2}, 2 * static_cast<std::size_t>(image_.size.width)}) {
    const std::vector<std::uint8_t> hard = image_.values;
    for (std::size_t i = step + 1; i + step < hard.size(); i += 2)
      image_.values[i] = static_cast<std::uint8_t>((hard[i - step] + hard[i] + hard[i + step]) / 3);
  }
}

Surround ShoreMap::finish(Surround::Kind kind, float stars) && {
  soften_shadows();
  return {kind, sea_level, stars, std::make_shared<GreyImage>(std::move(image_)), glm::vec2(-shore_margin),
          size_};
}

}  // namespace rephrased
