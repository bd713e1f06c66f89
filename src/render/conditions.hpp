// The block of the same name in weather.glsl.
#pragma once

#include "frame/frame.hpp"

namespace rephrased {

// What of the level's weather touches a pass.
enum class Exposure : std::uint8_t { none, shadows, all };

struct Conditions {
  glm::mat4 to_clip;
  glm::mat4 to_shadow;
  glm::vec3 eye;
  float seconds;
  glm::vec3 focus;
  float exposure;
  glm::vec3 to_sun;
  float stars;
  glm::vec4 wave;
  glm::vec4 crest;
  glm::vec4 shore_place;
  glm::vec2 vividness;
  float low_fog;
  float padding;
  std::array<glm::vec4, 7> hues;  // From Hue::sun to Hue::ice.

  Conditions seen(const glm::mat4& through, Exposure exposed) const {
    Conditions pass = *this;
    pass.to_clip = through;
    pass.exposure = static_cast<float>(exposed) / 2;
    if (exposed == Exposure::all) return pass;
    pass.vividness = {1, 1};
    pass.crest = {};
    return pass;
  }
};

inline glm::vec4 to_floats(Colour colour) {
  return glm::vec4(colour.r, colour.g, colour.b, colour.a) / 255.0F;
}

inline Conditions conditions_of(const Frame& frame, const glm::mat4& to_shadow) {
  const Vividness& vivid = frame.vividness;
  Conditions conditions{.to_shadow = to_shadow,
                        .eye = frame.view.eye,
                        .seconds = frame.seconds,
                        .focus = frame.view.focus,
                        .to_sun = frame.to_sun,
                        .stars = frame.surround.stars,
                        .wave = {vivid.wave.centre, vivid.wave.radius},
                        .crest = to_floats(vivid.crest),
                        .shore_place = {frame.surround.shore_low, frame.surround.shore_size},
                        .vividness = {vivid.inside, vivid.outside},
                        .low_fog = frame.surround.kind == Surround::Kind::cloud ? 0.7F : 0.16F};
  std::transform(frame.palette.colours.begin(), frame.palette.colours.begin() + conditions.hues.size(),
                 conditions.hues.begin(), to_floats);
  return conditions;
}

}  // namespace rephrased
