#include "clear_water.glsl"
#include "pool_pattern.glsl"

in vec3 place;
flat in vec3 facing;
flat in vec4 tint;
flat in vec4 flow;
out vec4 pixel;

void main() {
  float liquid = 1.0 - state.x;
  vec2 slope = slope_of_swell(place.xz + place.y * state.w - flow.xy * flow.w * 1.2, flow.w) * liquid;
  float sun = sun_on(place, facing);
  vec3 leaning_up = normalize(facing + up * 2.0);
  vec3 light = sunlight() * facing_sun(leaning_up) * (0.62 * sun) + skylight(leaning_up) + stars * 0.15 + lamplight_on(place, facing);

  vec3 bed;
  vec4 under = beneath(place, slope, bed);
  float past = past_wave(place);
  float depth = min(under.a, 1.0);
  vec3 through = under.rgb * mix(vec3(1.0), water_hue.rgb + 0.1, 0.6 + 0.35 * depth) * (1.0 + 1.3 * caustics(bed, flow.w) * sun * liquid * depth);
  vec3 colour = mix(through, hushed(water_hue.rgb * light, past), 0.42 + 0.26 * depth);

  float lapping = liquid * (1.0 - state.w) * max(unit((0.035 - under.a) * 80.0), rings_at(place, flow.w) * 0.45);
  float tone = max(paleness(0.25), lapping);
  colour = mix(colour, hushed(mix(ice_hue.rgb * light * 0.92, vec3(luma(light) * 1.1), liquid), past), min(tone * tone * 0.5 + tone * 0.5, 1.0));
  colour += sunlight() * sun * glint(slope, place) * 0.7 * (1.0 - state.w);
  colour = crested(through_air(mix(colour, tint.rgb, tint.a), place), vec2(past, crest.a), 2.5);
  pixel = vec4(colour, 1.0) * flow.z * pool_cover();
}
