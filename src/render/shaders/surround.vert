// A sheet at sea level, in a grid that covers the screen.
layout(location = 0) in vec3 position;

out vec4 shore_and_noise;  // Where to read each.
out vec3 deep;
out vec3 shallow;
out vec4 edge_time_clear;  // The wave's edge; the time; and how clear the air is.
out vec2 sky;

void main() {
  // Swell runs across the screen, so it reads as level lines.
  vec2 across = vec2(position.x + position.z, position.x - position.z);
  float swell = bumps(across * vec2(0.12, 0.2) + seconds * vec2(0.04, 0.06)).r;
#ifdef CLOUD
  vec2 drifting = across * vec2(0.5, 0.62) + vec2(seconds * 0.05, swell * 0.5);
  vec3 light = vec3(1.0);
#else
  vec2 drifting = across * vec2(0.7, 2.3) + vec2(seconds * 0.2, swell * 2.0);
  vec3 light = (sun_hue.rgb * 0.3 + sky_hue.rgb * 0.3 + 0.5) * (0.96 + 0.08 * swell);
#endif
  float past = past_wave(position);
  vec4 veil = mist(clear_air, position);
  shore_and_noise = vec4((position.xz - shore_place.xy) / shore_place.zw, drifting);
  deep = weathered(sea_hue.rgb * light, past, veil);
  shallow = weathered(shoal_hue.rgb * light, past, veil);
  edge_time_clear = vec4(past, crest.a * veil.a, seconds, veil.a);
  sky = across * vec2(1.1, 0.66) * stars;
  gl_Position = to_clip * vec4(position, 1.0);
}
