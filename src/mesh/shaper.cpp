#include "mesh/shaper.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "base/hash.hpp"
#include "base/plane.hpp"

namespace rephrased {
namespace {

// Depends only on the place, so faces that share a corner stay joined.
glm::vec3 stray(glm::vec3 at) {
  const glm::ivec3 key(glm::floor(at * 61.0F + 0.37F));
  Random random(key.x, key.y, key.z);
  return {random.around(1), random.around(1), random.around(1)};
}

}  // namespace

glm::mat4 placed(glm::vec3 at, glm::vec3 turn, glm::vec3 scale) {
  glm::mat4 where = glm::translate(glm::mat4(1), at);
  for (const int axis : {1, 0, 2}) {
    if (turn[axis] != 0) where = glm::rotate(where, turn[axis] * degree, glm::mat3(1)[axis]);
  }
  return glm::scale(where, scale);
}

Shaper::Shaper(Mesh& mesh, const glm::mat4& where, const Finish& finish)
    : mesh_(mesh),
      where_(where),
      normal_turn_(glm::transpose(glm::inverse(glm::mat3(where)))),
      mirrored_(glm::determinant(where) < 0),
      finish_(finish) {}

void Shaper::triangle(const Corner& a, const Corner& b, const Corner& c) {
  std::array<Vertex, 3> vertices;
  const std::array corners{a, mirrored_ ? c : b, mirrored_ ? b : c};
  for (std::size_t i = 0; i < 3; ++i) {
    const float up = (corners[i].at.y - bottom_) / std::max(top_ - bottom_, 1e-4F);
    glm::vec3 at = where_ * glm::vec4(corners[i].at, 1);
    if (finish_.rough > 0) at += stray(at) * finish_.rough;
    vertices[i] = {at, normal_turn_ * corners[i].normal, shaded(finish_.colour, 1 - finish_.shade * (1 - up)),
                   finish_.glow, finish_.sway * up};
    vertices[i].material = finish_.material;
  }
  const glm::vec3 flat =
      glm::cross(vertices[1].position - vertices[0].position, vertices[2].position - vertices[0].position);
  if (glm::length(flat) < 1e-8F) return;
  for (Vertex& vertex : vertices) {
    vertex.normal = glm::normalize(finish_.smooth && vertex.normal != glm::vec3() ? vertex.normal : flat);
    mesh_.push_back(vertex);
  }
}

void Shaper::face(std::initializer_list<glm::vec3> corners) {
  const glm::vec3* at = corners.begin();
  const bool outward = glm::dot(glm::cross(at[1] - at[0], at[2] - at[0]), at[0]) > 0;
  for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
    triangle({at[0], {}}, {at[outward ? i : i + 1], {}}, {at[outward ? i + 1 : i], {}});
  }
}

void Shaper::box(glm::vec3 size, float bevel) {
  const glm::vec3 half = size / 2.0F;
  bevel = std::min({bevel, half.x * 0.95F, half.y * 0.95F, half.z * 0.95F});
  bottom_ = -half.y;
  top_ = half.y;

  // Each corner is cut into three points, one on each of the faces that meet there.
  const auto point = [&](glm::vec3 signs, int axis) {
    glm::vec3 at = half - bevel;
    at[axis] = half[axis];
    return at * signs;
  };
  for (int a = 0; a < 3; ++a) {
    const int b = (a + 1) % 3;
    const int c = (a + 2) % 3;
    const auto signs = [&](float sa, float sb, float sc) {
      glm::vec3 all;
      all[a] = sa;
      all[b] = sb;
      all[c] = sc;
      return all;
    };
    for (const float s : {-1.0F, 1.0F}) {
      face({point(signs(s, -1, -1), a), point(signs(s, 1, -1), a), point(signs(s, 1, 1), a),
            point(signs(s, -1, 1), a)});
      for (const float t : {-1.0F, 1.0F}) {
        face({point(signs(s, t, -1), a), point(signs(s, t, 1), a), point(signs(s, t, 1), b),
              point(signs(s, t, -1), b)});
      }
    }
  }
  for (int corner = 0; corner < 8; ++corner) {
    const glm::vec3 signs = glm::vec3(corner % 2, corner / 2 % 2, corner / 4 % 2) * 2.0F - 1.0F;
    face({point(signs, 0), point(signs, 1), point(signs, 2)});
  }
}

void Shaper::lathe(std::span<const glm::vec2> profile, int sides) {
  const auto [lowest, highest] = std::ranges::minmax(profile, {}, [](glm::vec2 point) { return point.y; });
  bottom_ = lowest.y;
  top_ = highest.y;
  const auto corner = [&](std::size_t row, int side) {
    const Vec2 out = toward((static_cast<float>(side % sides) + 0.5F) * 360 / static_cast<float>(sides));
    const glm::vec2 slope = profile[std::min(row + 1, profile.size() - 1)] - profile[row == 0 ? 0 : row - 1];
    return Corner{{out.x * profile[row].x, profile[row].y, out.y * profile[row].x},
                  {out.x * slope.y, -slope.x, out.y * slope.y}};
  };
  for (std::size_t row = 0; row + 1 < profile.size(); ++row) {
    for (int side = 0; side < sides; ++side) {
      triangle(corner(row, side), corner(row, side + 1), corner(row + 1, side + 1));
      triangle(corner(row, side), corner(row + 1, side + 1), corner(row + 1, side));
    }
  }
}

void Shaper::ball(glm::vec3 size, int sides) {
  const int rows = std::max(3, sides * 2 / 3);
  std::vector<glm::vec2> profile;
  for (int row = 0; row <= rows; ++row) {
    const Vec2 point = toward(180 - 180 * static_cast<float>(row) / static_cast<float>(rows));
    profile.emplace_back(row % rows == 0 ? 0 : point.x, point.y);
  }
  Shaper(mesh_, glm::scale(where_, size / 2.0F), finish_).lathe(profile, sides);
}

void Shaper::sweep(std::span<const glm::vec4> path, int sides) {
  const auto [lowest, highest] = std::ranges::minmax(path, {}, [](glm::vec4 point) { return point.y; });
  bottom_ = lowest.y - lowest.w;
  top_ = highest.y + highest.w;
  std::vector<Corner> rings;
  glm::vec3 across{0.36F, 0.48F, 0.8F};  // Carried from ring to ring, so that the tube never twists.
  for (std::size_t i = 0; i < path.size(); ++i) {
    const glm::vec3 run = path[std::min(i + 1, path.size() - 1)] - path[i == 0 ? 0 : i - 1];
    const glm::vec3 along = glm::length(run) > 0 ? glm::normalize(run) : glm::vec3(0, 1, 0);
    across = glm::normalize(across - along * glm::dot(across, along) * 0.999F);
    for (int side = 0; side <= sides; ++side) {
      const Vec2 way = toward(static_cast<float>(side % sides) * 360 / static_cast<float>(sides));
      const glm::vec3 out = across * way.y + glm::cross(along, across) * way.x;
      rings.push_back({glm::vec3(path[i]) + out * path[i].w, out});
    }
  }
  const std::size_t stride = static_cast<std::size_t>(sides) + 1;
  const std::size_t last = rings.size() - stride;
  for (std::size_t i = 0; i + 1 < stride; ++i) {
    for (std::size_t at = i; at < last; at += stride) {
      triangle(rings[at], rings[at + 1], rings[at + stride + 1]);
      triangle(rings[at], rings[at + stride + 1], rings[at + stride]);
    }
    triangle({path.front(), {}}, {rings[i + 1].at, {}}, {rings[i].at, {}});
    triangle({path.back(), {}}, {rings[last + i].at, {}}, {rings[last + i + 1].at, {}});
  }
}

void Shaper::slab(std::span<const glm::vec2> outline, float bevel) {
  const auto [lowest, highest] = std::ranges::minmax(outline, {}, [](glm::vec2 point) { return point.y; });
  bottom_ = lowest.y;
  top_ = highest.y;
  const float rim = 0.5F * (1 - bevel);
  const std::array<glm::vec2, 6> section{
      {{0, -0.5F}, {1 - bevel, -0.5F}, {1, -rim}, {1, rim}, {1 - bevel, 0.5F}, {0, 0.5F}}};
  const auto corner = [&](std::size_t point, std::size_t row) {
    return Corner{{outline[point % outline.size()] * section[row].x, section[row].y}, {}};
  };
  for (std::size_t point = 0; point < outline.size(); ++point) {
    for (std::size_t row = 0; row + 1 < section.size(); ++row) {
      triangle(corner(point, row), corner(point + 1, row), corner(point + 1, row + 1));
      triangle(corner(point, row), corner(point + 1, row + 1), corner(point, row + 1));
    }
  }
}

void Shaper::blade(float width, glm::vec3 tip) {
  bottom_ = 0;
  top_ = tip.y;
  finish_.smooth = true;
  const glm::vec3 up{0, 1, 0};
  const Corner left{{-width / 2, 0, 0}, up};
  const Corner right{{width / 2, 0, 0}, up};
  triangle(left, right, {tip, up});
  triangle(right, left, {tip, up});
}

std::uint16_t add_coat(Mesh& mesh, const Coat& coat) {
  const auto index = static_cast<std::uint16_t>(std::ranges::find(mesh.coats, coat) - mesh.coats.begin());
  if (index == mesh.coats.size()) mesh.coats.push_back(coat);
  return index;
}

void append(Mesh& mesh, const Mesh& part, const glm::mat4& where) {
  std::vector<std::uint16_t> coats(part.coats.size());
  std::ranges::transform(part.coats, coats.begin(),
                         [&mesh](const Coat& coat) { return add_coat(mesh, coat); });
  for (Vertex vertex : part) {
    if (vertex.coat != no_coat) vertex.coat = coats[vertex.coat];
    vertex.position = where * glm::vec4(vertex.position, 1);
    vertex.normal = glm::normalize(glm::mat3(where) * vertex.normal);
    mesh.push_back(vertex);
  }
}

}  // namespace rephrased
