#include "sheet.glsl"

out vec4 shore_and_noise;  // Where to read each.
out vec3 deep;
out vec3 shallow;
out vec4 edge_time_clear;  // The wave's edge; the time; and how clear the air is.
out vec3 seen;

void main() {
  vec3 at = sheet_corner();
  float past = past_wave(at);
  vec4 mist = mist_at(at);
  vec3 light = (sunlight() * 0.62 + skylight(up) * 0.9) * mist.a;
  shore_and_noise = vec4((at.xz - shore_place.xy) / shore_place.zw, at.xz * mix(1.1, 0.75, stars) + seconds * vec2(0.1, 0.05));
  deep = to_screen(hushed(sea_hue.rgb * 0.85, past) * light + mist.rgb);
  shallow = to_screen(hushed(shoal_hue.rgb * 0.85, past) * light + mist.rgb);
  edge_time_clear = vec4(past, crest.a * mist.a, seconds, mist.a);
  seen = vec3(at.xz * 1.2, stars);
  gl_Position = to_clip * vec4(at, 1.0);
}
