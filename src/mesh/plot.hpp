// One cell of ground while it is being dressed. Ground dresses itself from the height map, so a level typed
// in ten lines already looks built.
#pragma once

#include <glm/vec2.hpp>

#include "base/hash.hpp"
#include "mesh/place.hpp"
#include "mesh/shaper.hpp"

namespace rephrased {

// Two strata, or two rows of blocks, to the metre, so heights can be counted.
inline constexpr float course_height = 0.5F;

// Where the skin of the ground has a corner along each side of a cell. The outer spans round its corners.
inline constexpr std::array<float, 4> ribs{0, 0.24F, 0.76F, 1};

// The ground's outline at one point of a cell's border, and one height. Neighbours get the same, so they
// join.
struct Rim {
  glm::vec2 out{};         // Away from the rock; short at an outer corner, and zero against masonry.
  bool over_land = false;  // So the rock must not swell far into the next cell.
  bool is_top = false;     // Turf hangs over it.
};

struct Plot {
  Plot(Mesh& out, const Terrain& all, const Place& look, Cell at, int salt)
      : mesh(out), terrain(all), place(look), cell(at), patch(all[at]), random(at.x, at.y, salt) {}

  Mesh& mesh;
  const Terrain& terrain;
  const Place& place;
  Cell cell;
  Patch patch;
  Random random;
  Material material = Material::stone;  // Of its facets.

  float height() const { return static_cast<float>(patch.height); }
  Colour hue(Hue name) const { return place.palette[name]; }

  // A point of a side, which runs from left to right for one who faces it from outside.
  glm::vec2 border(Cell side, float along) const;
  Rim rim(glm::vec2 point, float y) const;

  // Flat-lit, anticlockwise from outside.
  void facet(std::initializer_list<glm::vec3> corners, Colour first_two, Colour rest) const;
};

// The height from which a cell is masonry; its own height if it has none.
int built_from(const Terrain& terrain, Cell cell);

// Smooth, from -1 to 1, with about one bump to a metre.
float ripple(glm::vec2 at, float salt);

void add_cliffs(Plot plot);
void add_top(Plot plot);

}  // namespace rephrased
