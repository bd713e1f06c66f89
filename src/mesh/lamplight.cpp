#include "mesh/lamplight.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/type_precision.hpp>
#include <tuple>

namespace rephrased {
namespace {

constexpr float lamp_reach = 3;
constexpr float least_lamp_glow = 0.8F;

Cell cell_under(glm::vec3 point) {
  return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.z))};
}

}  // namespace

Lamplight::Lamplight(const Mesh& mesh) {
  std::map<std::pair<Cell, int>, std::pair<Lamp, float>> found;  // With the count of its corners.
  for (const Vertex& corner : mesh) {
    if (corner.glow < least_lamp_glow) continue;
    auto& [lamp, corners] =
        found[{cell_under(corner.position), static_cast<int>(std::floor(corner.position.y))}];
    const glm::vec3 colour = glm::vec3(corner.colour.r, corner.colour.g, corner.colour.b) / 255.0F;
    const float share = 1 / ++corners;
    lamp.at = glm::mix(lamp.at, corner.position + corner.normal * 0.3F + glm::vec3(0, 0.35F, 0), share);
    lamp.light = glm::mix(lamp.light, colour * colour * (corner.glow - 0.6F), share);
  }
  constexpr int cells = static_cast<int>(lamp_reach);
  for (const auto& [cube, entry] : found) {
    for (int y = -cells; y <= cells; ++y) {
      for (int x = -cells; x <= cells; ++x) reaching_[cube.first + Cell{x, y}].push_back(entry.first);
    }
  }
}

Colour Lamplight::on(glm::vec3 point, glm::vec3 normal) const {
  const auto found = reaching_.find(cell_under(point));
  if (found == reaching_.end()) return {0, 0, 0};
  glm::vec3 sum{};
  for (const Lamp& lamp : found->second) {
    const glm::vec3 away = lamp.at - point;
    const float square = glm::dot(away, away);
    const float window = std::max(1 - square / (lamp_reach * lamp_reach), 0.0F);
    const float turned =
        std::clamp(glm::dot(normal, away) / std::sqrt(square + 0.05F) * 0.65F + 0.35F, 0.0F, 1.0F);
    sum += lamp.light * (window * window * turned / (0.6F + 0.5F * square));
  }
  const glm::u8vec3 bytes(glm::sqrt(glm::min(sum * 0.4F, 1.0F)) * 255.0F);
  return {bytes.r, bytes.g, bytes.b};
}

void Lamplight::bake_into(Mesh& mesh) const {
  for (Vertex& vertex : mesh) vertex.lamplight = on(vertex.position, vertex.normal);
}

}  // namespace rephrased
