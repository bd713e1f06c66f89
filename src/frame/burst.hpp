// Particles as data. An effect is a few bursts, played together at a site.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/enums.hpp"
#include "frame/palette.hpp"
#include "frame/sketch.hpp"

namespace rephrased {

struct Burst {
  enum class Shape : std::uint8_t {
    spark,
    dot,
    puff,
    streak,
    ring,
    star,
    flake,
    leaf,
    drop,
    shard,
    chevron,
    sign
  };

  Shape shape = Shape::spark;
  std::vector<std::vector<Vec2>> lines;  // Of a sign, within one size of its middle.
  std::optional<Hue> hue;                // Of the place's palette; or else the next.
  Colour colour;
  int count = 0;             // When the effect is played.
  float rate = 0;            // Each second, for as long as its cause lasts.
  float radius = 0;          // They start on a circle of this size...
  float scatter = 0.3F;      // ...give or take this...
  Vec2 heights{0.5F, 0.5F};  // ...between these parts of the site's height.
  float speed = 0;           // This and the next three are metres a second: outward, up, ahead and clockwise.
  float rise = 0;
  float drive = 0;
  float swirl = 0;
  float gravity = 0;
  float life = 0.8F;
  float delay = 0;  // The latest that one starts.
  float size = 0.07F;
  float growth = 1;  // Its size at the end, as a multiple.
};

using ParticleEffects = std::map<std::string, std::vector<Burst>, std::less<>>;

}  // namespace rephrased
