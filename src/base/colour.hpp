// Colours as people write them, and how well one reads against another.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace rephrased {

// sRGB, with straight alpha.
struct Colour {
  std::uint8_t r = 255;
  std::uint8_t g = 255;
  std::uint8_t b = 255;
  std::uint8_t a = 255;

  friend constexpr bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

// "#rrggbb"
std::optional<Colour> parse_colour(std::string_view text);

Colour blend(Colour from, Colour to, float amount);
Colour faded(Colour colour, float opacity);
Colour shaded(Colour colour, float brightness);

// The WCAG ratio of relative luminances, from 1 to 21. Alpha is ignored.
double contrast_ratio(Colour a, Colour b);

}  // namespace rephrased
