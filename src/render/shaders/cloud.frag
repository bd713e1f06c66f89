uniform sampler2D shore;

in vec4 shore_and_noise;
in vec4 seen_and_past;
in vec4 veil;
in vec2 swell_and_shade;
out vec4 pixel;

// At most one to each square of the plane, of its own size and pulse.
float star(vec2 at) {
  vec2 luck = fract(floor(at) * vec2(0.1731, 0.3147) + 0.17);
  luck = fract(luck * (dot(luck, luck.yx + 17.3) + 9.0));
  vec2 away = fract(at) - 0.15 - 0.7 * luck;
  float size = fract(luck.x * 37.0);
  float pulse = 0.6 + 0.8 * abs(fract(seconds * 0.2 + luck.y * 9.0) - 0.5);
  return unit((size * size * size * 0.004 - dot(away, away)) * 900.0) * pulse;
}

void main() {
  float nearness = 1.0 - textureLod(shore, shore_and_noise.xy, 0.0).r;
  vec2 billows = bumps(shore_and_noise.zw).rg;

  // Three banks lie one on another, thickest near land. Between them is the night.
  float thickness = billows.g * 0.62 + billows.r * 0.2 + nearness * nearness * 0.55;
  vec3 depth = thickness - vec3(0.47, 0.62, 0.8);
  vec3 banks = clamp(depth * 90.0, 0.0, 1.0);
  float tone = dot(banks, vec3(0.3, 0.28, 0.26) + 0.1 * clamp(1.0 - depth * 9.0, 0.0, 1.0));
  vec3 colour = mix(sea_hue.rgb * (0.75 + 0.5 * thickness), shoal_hue.rgb, tone);

  colour *= 1.0 - 0.4 * banks.x * swell_and_shade.y * (1.0 - hard_sunlight(seen_and_past.xyz));
  colour = through(veil, awaken(colour, seen_and_past.w));
  vec2 plane = shore_and_noise.xy * shore_place.zw;
  float starlight = stars * (1.0 - banks.x) * star(vec2(plane.x + plane.y, (plane.x - plane.y) * 0.6) * 1.1);
  pixel = vec4(mix(colour, vec3(1.0, 0.96, 0.85), starlight), 1.0);
}
