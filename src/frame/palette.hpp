// The colours of one place. Models name them, so a new palette recolours everything.
#pragma once

#include <array>
#include <string_view>

#include "base/colour.hpp"
#include "base/enums.hpp"

namespace rephrased {

enum class Hue : std::uint8_t {
  sun,
  sky,
  haze,
  sea,
  shoal,
  water,
  ice,
  grass,
  leaf,
  bloom,
  sand,
  earth,
  cliff,
  stone,
  rock,
  slate,
  wood,
  metal,
  noun,
  verb,
};

struct Palette {
  std::array<Colour, enum_names<Hue>.size()> colours;

  Colour operator[](Hue hue) const { return colours[index_of(hue)]; }
};

// The last touch to a place's colours.
struct Grade {
  Colour shade;  // These two tint the darkest and the brightest parts.
  Colour light;
  float contrast = 0.2F;
  float saturation = 1;
};

}  // namespace rephrased
