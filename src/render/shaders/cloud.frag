#include "clear_water.glsl"
#include "stars.glsl"

uniform sampler2D shore;

in vec3 place;
out vec4 pixel;

// Banks are thickest near land. Between them is the night.
float thickness_at(vec2 at) {
  float nearness = 1.0 - textureLod(shore, (at - shore_place.xy) / shore_place.zw, 0.0).r;
  vec2 drifting = at + seconds * vec2(0.06, 0.03);
  vec4 billows = bumps(drifting * 0.75);
  return billows.g * 0.62 + billows.r * 0.16 + bumps(drifting * 2.1 + billows.r).r * 0.06 + nearness * nearness * 0.42;
}

void main() {
  float thickness = thickness_at(place.xz);
  float bank = smoothstep(0.42, 0.8, thickness);
  float moonward = unit(0.45 + (thickness - thickness_at(place.xz + to_sun.xz * 0.55)) * 4.5);
  vec3 light = skylight(up) + sunlight() * moonward * (0.3 + 0.7 * sun_on(place, up)) + lamplight_on(place, up);
  vec3 night = sea_hue.rgb * 0.55 + stars * star(place.xz * 1.2, seconds) * vec3(1.6, 1.5, 1.25) * (1.0 - bank);
  vec3 colour = mix(night, shoal_hue.rgb * light * 1.15, bank);
  float past = past_wave(place);
  colour = crested(through_air(hushed(colour, past), place), vec2(past, crest.a * 0.7), 1.5);
  // What stands in it sinks softly out of sight.
  float cover = smoothstep(0.0, 0.45, place.y - solid_at(on_screen()).y);
  pixel = vec4(colour, 1.0) * cover;
}
