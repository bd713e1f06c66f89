// The block of the same name in conditions.glsl.
#pragma once

#include <array>

#include "frame/frame.hpp"

namespace rephrased {

inline constexpr std::size_t most_lights = 16;

// What is being drawn.
enum class Role : std::uint8_t {
  scenery,
  thing,
  hero,   // He keeps his colour.
  front,  // It is outside the level's light and weather.
};

struct Conditions {
  glm::mat4 to_clip;
  glm::mat4 from_clip;
  glm::mat4 to_shadow;
  glm::vec3 eye;
  float seconds;
  glm::vec3 focus;
  float stars;
  glm::vec3 to_sun;
  float shadow_texel;
  glm::vec4 wave;
  glm::vec4 crest;
  glm::vec4 shore_place;
  glm::vec4 bounce_place;
  glm::vec4 level_box;
  glm::vec2 vividness;
  float sea_level;
  float low_fog;
  float weathered;
  float standing_out;
  float shadowed;
  float lowest;
  int shadow_taps;
  int light_count;
  int ripple_count;
  float cloud_shadows;
  std::array<glm::vec4, 8> hues;
  glm::vec4 grade_shade;
  glm::vec4 grade_light;
  std::array<glm::vec4, most_lights> light_places;
  std::array<glm::vec4, most_lights> light_colours;
  std::array<glm::vec4, most_lights> ripples;

  Conditions for_role(Role role) const;
};

// The passes for shadows and bounced light add their own.
Conditions conditions_of(const Frame& frame);

// The part of the level that is in view, for the maps that lie over it. It changes seldom, and in steps.
Sphere region_of(const Frame& frame);

glm::vec4 to_floats(Colour colour);

}  // namespace rephrased
