#include "mesh/slices.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <span>

namespace rephrased {

namespace {

using Face = std::span<const Vertex, 3>;

bool is_buried(const Terrain& terrain, glm::vec3 at) {
  constexpr float depth = 0.1F;
  if (at.y < sea_level - 0.6F) return true;  // The sea is no clearer than that.
  return std::ranges::all_of(four_sides, [&](Cell side) {
    const glm::vec3 corner = at + (outward(side) + outward({side.y, -side.x})) * depth;
    return static_cast<float>(terrain.under(corner).height) > at.y + depth;
  });
}

glm::vec3 middle_of(Face face) {
  return (face[0].position + face[1].position + face[2].position) / 3.0F;
}

bool is_never_seen(const Terrain& terrain, Face face) {
  return is_buried(terrain, middle_of(face)) &&
         std::ranges::all_of(face, [&](const Vertex& corner) { return is_buried(terrain, corner.position); });
}

Slice join(std::vector<Face> faces, const Mesh& whole, bool is_foliage) {
  std::ranges::stable_sort(faces, std::greater{},
                           [](Face face) { return std::floor(middle_of(face).y + 0.3F); });
  Mesh mesh;
  mesh.coats = whole.coats;
  for (const Face face : faces) mesh.insert(mesh.end(), face.begin(), face.end());
  glm::vec3 low(std::numeric_limits<float>::max());
  glm::vec3 high = -low;
  for (const Vertex& vertex : mesh) {
    low = glm::min(low, vertex.position);
    high = glm::max(high, vertex.position);
  }
  return {std::make_shared<const Mesh>(std::move(mesh)),
          {(low + high) / 2.0F, glm::distance(low, high) / 2},
          is_foliage};
}

}  // namespace

std::vector<Slice> slice_up(const Mesh& mesh, const Terrain& terrain, float side) {
  std::map<std::pair<Cell, bool>, std::vector<Face>> sorted;
  for (std::size_t i = 0; i < mesh.size(); i += 3) {
    const Face face(&mesh[i], 3);
    if (is_never_seen(terrain, face)) continue;
    // Shifted, so that a small level and its coast are in one piece.
    const glm::ivec3 block(glm::floor((middle_of(face) + 2.0F) / side));
    const bool is_foliage =
        middle_of(face).y - static_cast<float>(terrain.under(middle_of(face)).height) < 0.5F &&
        std::ranges::any_of(face, [](const Vertex& corner) { return corner.sway > 0; });
    sorted[{{block.x, block.z}, is_foliage}].push_back(face);
  }
  std::vector<Slice> slices;
  slices.reserve(sorted.size());
  for (auto& [key, faces] : sorted) slices.push_back(join(std::move(faces), mesh, key.second));
  return slices;
}

}  // namespace rephrased
