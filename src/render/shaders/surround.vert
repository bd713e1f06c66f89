// A sheet at sea level, in a grid that covers the screen.
layout(location = 0) in vec3 position;

out vec4 shore_and_noise;  // Where to read each.
out vec4 seen_and_past;
out vec4 veil;
out vec2 swell_and_shade;

void main() {
  // Swell runs across the screen, so it reads as level lines.
  vec2 across = vec2(position.x + position.z, position.x - position.z);
  float swell = bumps(across * vec2(0.12, 0.2) + seconds * vec2(0.04, 0.06)).r;
#ifdef CLOUD
  vec2 drifting = across * vec2(0.42, 0.62) + vec2(seconds * 0.05, swell * 0.5);
#else
  vec2 drifting = across * vec2(0.7, 2.3) + vec2(seconds * 0.2, swell * 2.0);
#endif
  shore_and_noise = vec4((position.xz - shore_place.xy) / shore_place.zw, drifting);
  seen_and_past = vec4(in_shadow_map(position, vec3(0.0, 1.0, 0.0)), past_wave(position));
  swell_and_shade = vec2(swell, 0.7 * takes_shadow(seen_and_past.xyz));
  veil = mist(vec4(0.0, 0.0, 0.0, 1.0), position);
  gl_Position = to_clip * vec4(position, 1.0);
}
