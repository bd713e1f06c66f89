#include "mesh/slices.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <span>

namespace rephrased {

namespace {

constexpr float slice_side = 16;
constexpr float alike = 0.93F;  // The cosine of 21 degrees.

using Face = std::span<const Vertex, 3>;

bool is_buried(const Terrain& terrain, glm::vec3 at) {
  constexpr float depth = 0.1F;
  if (at.y < sea_level - 0.02F) return true;
  return std::ranges::all_of(four_sides, [&](Cell side) {
    const glm::vec3 corner = at + (outward(side) + outward({side.y, -side.x})) * depth;
    return static_cast<float>(terrain.under(corner).height) > at.y + depth;
  });
}

glm::vec3 middle_of(Face face) {
  return (face[0].position + face[1].position + face[2].position) / 3.0F;
}

// One of the four sides, or past them.
std::size_t side_of(Face face) {
  const glm::vec3 normal =
      glm::normalize(glm::cross(face[1].position - face[0].position, face[2].position - face[0].position));
  return std::ranges::find_if(four_sides,
                              [&](Cell side) { return glm::dot(normal, outward(side)) > alike; }) -
         four_sides.begin();
}

// No camera looks from below.
bool is_never_seen(const Terrain& terrain, Face face) {
  if (face[0].normal.y < -0.95F) return true;
  return is_buried(terrain, middle_of(face)) &&
         std::ranges::all_of(face, [&](const Vertex& corner) { return is_buried(terrain, corner.position); });
}

bool is_evenly_lit(Face face, glm::vec3 to_sun) {
  constexpr float tiny = 0.25F;
  const auto is_turned_away = [to_sun](const Vertex& corner) { return glm::dot(corner.normal, to_sun) < 0; };
  const auto is_short = [face](int i) {
    return glm::distance(face[i].position, face[(i + 1) % 3].position) < tiny;
  };
  return std::ranges::all_of(face, is_turned_away) || std::ranges::all_of(std::array{0, 1, 2}, is_short);
}

bool is_backdrop(Slice::Kind kind) {
  return kind == Slice::Kind::backdrop || kind == Slice::Kind::even_backdrop;
}

// Far foliage is not worth moving.
Slice::Kind kind_of(const Terrain& terrain, Face face, glm::vec3 to_sun) {
  const glm::vec3 middle = middle_of(face);
  const auto is_near = [&](Cell side) {
    return terrain.under(middle + outward(side) * 2.0F).cover != Cover::none;
  };
  const bool sways = std::ranges::any_of(face, [](const Vertex& corner) { return corner.sway > 0; });
  if (sways && std::ranges::any_of(here_and_beside, is_near)) return Slice::Kind::foliage;
  const bool is_floor = face[0].normal.y > 0.99F &&
                        std::abs(middle.y - static_cast<float>(terrain.under(middle).height)) < 0.03F;
  if (is_floor) return Slice::Kind::floor;
  return is_evenly_lit(face, to_sun) ? Slice::Kind::even_backdrop : Slice::Kind::backdrop;
}

Slice join(std::vector<Face> faces, Slice::Kind kind, std::size_t side) {
  std::ranges::stable_sort(faces, std::greater{}, [](Face face) { return middle_of(face).y; });
  Mesh mesh;
  glm::vec3 low(std::numeric_limits<float>::max());
  glm::vec3 high = -low;
  for (const Face face : faces) mesh.insert(mesh.end(), face.begin(), face.end());
  for (Vertex& vertex : mesh) {
    if (is_backdrop(kind)) vertex.sway = 0;
    low = glm::min(low, vertex.position);
    high = glm::max(high, vertex.position);
  }
  return {kind,
          std::make_shared<const Mesh>(std::move(mesh)),
          {(low + high) / 2.0F, glm::distance(low, high) / 2},
          side < four_sides.size() ? outward(four_sides[side]) : glm::vec3()};
}

}  // namespace

bool Slice::may_show_in(const View& view) const {
  const glm::vec3 to_eye = view.eye - bounds.centre;
  if (glm::dot(facing, to_eye) + bounds.radius * 0.5F < -0.37F * glm::length(to_eye)) return false;
  return view.may_see(bounds);
}

std::vector<Slice> slice_up(const Mesh& mesh, const Terrain& terrain, glm::vec3 to_sun) {
  std::map<std::tuple<Cell, Slice::Kind, std::size_t>, std::vector<Face>> sorted;
  for (std::size_t i = 0; i < mesh.size(); i += 3) {
    const Face face(&mesh[i], 3);
    if (is_never_seen(terrain, face)) continue;
    // Shifted, so that a small level and its coast are in one piece.
    const glm::ivec3 block(glm::floor((middle_of(face) + 2.0F) / slice_side));
    const Slice::Kind kind = kind_of(terrain, face, to_sun);
    sorted[{{block.x, block.z}, kind, is_backdrop(kind) ? side_of(face) : four_sides.size()}].push_back(face);
  }
  std::vector<Slice> slices;
  slices.reserve(sorted.size());
  for (auto& [key, faces] : sorted)
    slices.push_back(join(std::move(faces), std::get<1>(key), std::get<2>(key)));
  return slices;
}

}  // namespace rephrased
