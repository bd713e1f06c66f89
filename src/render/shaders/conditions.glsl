// What every shader knows of the frame. conditions.hpp has the same block. Colours are linear.
layout(std140) uniform Conditions {
  mat4 to_clip;
  mat4 from_clip;
  mat4 to_shadow;
  vec3 eye;
  float seconds;
  vec3 focus;
  float stars;
  vec3 to_sun;
  float shadow_texel;  // In metres.
  vec4 wave;           // Centre and radius.
  vec4 crest;
  vec4 shore_place;  // This and the next are a corner and a size, on the ground.
  vec4 bounce_place;
  vec4 level_box;  // Two corners.
  vec2 vividness;  // Inside the wave, and outside it.
  float sea_level;
  float low_fog;
  float weathered;  // This and the next two are of what is being drawn, and are 0 or 1.
  float standing_out;
  float shadowed;
  float lowest;  // Nothing is drawn below it.
  int shadow_taps;
  int light_count;
  int ripple_count;
  float cloud_shadows;
  vec4 sun_hue;
  vec4 sky_hue;
  vec4 haze_hue;
  vec4 sea_hue;
  vec4 shoal_hue;
  vec4 water_hue;
  vec4 ice_hue;
  vec4 sand_hue;
  vec4 grade_shade;  // With the contrast.
  vec4 grade_light;  // With the saturation.
  vec4 light_places[16];  // With the reach of each.
  vec4 light_colours[16];
  vec4 ripples[16];  // With the strength of each.
};
