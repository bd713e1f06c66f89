uniform sampler2D shore;

in vec4 shore_and_noise;
in vec3 deep;
in vec3 shallow;
in vec4 edge_time_clear;
in vec2 sky;
out vec4 pixel;

// At most one to each square of the plane, of its own size and pulse.
float star(vec2 at, float time) {
  vec2 luck = fract(floor(at) * vec2(0.1731, 0.3147) + 0.17);
  luck = fract(luck * (dot(luck, luck.yx + 17.3) + 9.0));
  vec2 away = fract(at) - 0.15 - 0.7 * luck;
  float size = fract(luck.x * 37.0);
  return unit(size * size * size * 3.6 - dot(away, away) * 900.0) * (0.6 + 0.8 * abs(fract(time * 0.2 + luck.y * 9.0) - 0.5));
}

void main() {
  float nearness = 1.0 - textureLod(shore, shore_and_noise.xy, 0.0).r;
  vec2 billows = bumps(shore_and_noise.zw).rg;

  // Soft banks, thickest near land. Between them is the night.
  float thickness = billows.g * 0.6 + billows.r * 0.16 + nearness * nearness * 0.6;
  float bank = unit(thickness * 9.0 - 4.0);
  vec3 colour = mix(deep * 0.85, shallow, bank * 0.22 + unit(thickness * 1.7 - 0.75) * 0.85);
  float starlight = (1.0 - bank) * star(sky, edge_time_clear.z);
  pixel = vec4(crested(mix(colour, vec3(1.0, 0.96, 0.85), starlight), edge_time_clear.xy), 1.0);
}
