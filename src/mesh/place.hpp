// What gives each region its own look and sound. A level names one, and dresses itself from it.
#pragma once

#include <glm/vec3.hpp>
#include <string>
#include <vector>

#include "base/enums.hpp"
#include "frame/palette.hpp"
#include "frame/surround.hpp"
#include "mesh/terrain.hpp"

namespace rephrased {

enum class Cliffs : std::uint8_t { strata, quay, books };

struct Place {
  Palette palette;
  Grade grade;
  glm::vec3 to_sun{0, 1, 0};
  Surround::Kind surround = Surround::Kind::sea;
  float stars = 0;
  Cliffs cliffs = Cliffs::strata;
  Cover cover = Cover::grass;  // Of ground that nothing else decides.
  Hue kerb = Hue::stone;       // Of a paved edge.
  float greenery = 1;          // Scales how much grass, moss and ivy grows.

  // Models, each list taken in turn or by chance.
  std::vector<std::string> panels;   // Face the cliffs, in place of their own kind.
  std::vector<std::string> tiles;    // Lie on paved cells, in place of slabs.
  std::vector<std::string> far;      // Stand in the distance.
  std::vector<std::string> islets;   // Stand on rocks there.
  std::vector<std::string> ground;   // Are strewn over it.
  std::vector<std::string> walls;    // Hang from them.
  std::vector<std::string> rooms;    // Stand against walls of masonry.
  std::vector<std::string> lamps;    // Stand along its edges, evenly apart.
  std::vector<std::string> falling;  // These two hang in the air.
  std::vector<std::string> flying;

  std::string air;                    // The particles that drift through it.
  std::vector<std::string> ambience;  // Sounds that loop.
  std::string score;
  int tune = 0;  // A further layer of the score, which only this place plays.
};

}  // namespace rephrased
