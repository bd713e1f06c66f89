#include "base/colour.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/text.hpp"

namespace rephrased {
namespace {

std::uint8_t to_channel(float value) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0F, 255.0F)));
}

std::uint8_t scale_channel(std::uint8_t channel, float factor) {
  return to_channel(static_cast<float>(channel) * factor);
}

double relative_luminance(Colour colour) {
  const auto linear = [](std::uint8_t channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b);
}

}  // namespace

std::optional<Colour> parse_colour(std::string_view text) {
  text = trim(text);
  if (text.size() != 7 || text[0] != '#') return std::nullopt;
  std::uint32_t hex = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, hex, 16).ptr != end) return std::nullopt;
  return rgb(hex);
}

Colour blend(Colour from, Colour to, float amount) {
  const auto mix = [amount](float a, float b) { return to_channel(a + (b - a) * amount); };
  return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

Colour faded(Colour colour, float opacity) {
  colour.a = scale_channel(colour.a, opacity);
  return colour;
}

Colour shaded(Colour colour, float brightness) {
  return {scale_channel(colour.r, brightness), scale_channel(colour.g, brightness),
          scale_channel(colour.b, brightness), colour.a};
}

double contrast_ratio(Colour a, Colour b) {
  const auto [dark, light] = std::minmax({relative_luminance(a), relative_luminance(b)});
  return (light + 0.05) / (dark + 0.05);
}

}  // namespace rephrased
