in vec3 at;
in vec3 local;
in vec3 normal;
flat in vec4 tint;
flat in vec3 glow_frost_opacity;  // A glow of 1 marks a waterfall.
flat in vec4 marks;  // Its banks.
flat in vec4 flow;
out vec4 pixel;

// A thin bright line wherever the value crosses a half.
float vein(float value, float width) { return 1.0 - smoothstep(width * 0.5, width, abs(value - 0.5)); }

float distance_to_bank() {
  vec4 to_edges = vec4(0.5 + local.z, 0.5 - local.x, 0.5 - local.z, 0.5 + local.x) + (1.0 - marks);
  return min(min(to_edges.x, to_edges.y), min(to_edges.z, to_edges.w));
}

vec4 still_water(float bank) {
  float time = flow.w;
  vec2 carried = at.xz - flow.xy * time * 1.2;
  float ripple = 0.5 * (bumps(carried * vec2(1.9, 1.1) - vec2(0.0, time * 0.25)) + bumps(carried * 1.5 + time * 0.2 + 5.0));
  vec3 colour = mix(mix(water_hue.rgb, shoal_hue.rgb, 0.6), water_hue.rgb, smoothstep(0.0, 0.5, bank));
  colour = mix(colour, ice_hue.rgb, 0.3 * vein(ripple, 0.03));
  // Arrowheads of foam ride a current.
  float across = abs(dot(local.xz, flow.yx));
  float arrow = abs(fract(dot(carried, flow.xy) + across * 0.9 + ripple * 0.15) - 0.5);
  colour = mix(colour, vec3(1.0), 0.8 * dot(flow.xy, flow.xy) * smoothstep(0.0, 0.02, 0.07 - 0.22 * across - arrow));
  // Stopped water sets like glass, with a slanting sheen.
  float sheen = smoothstep(0.36, 0.4, abs(fract((at.x + at.z) * 0.8) - 0.5));
  colour = mix(colour, ice_hue.rgb, flow.z * (0.2 + 0.4 * sheen));
  float foam = 1.0 - smoothstep(0.0, 0.025, bank - 0.08 - 0.16 * ripple);
  return vec4(mix(colour, vec3(1.0), foam * 0.9), mix(0.84, 1.0, foam));
}

vec4 falling_water(vec2 face, float time) {
  float streak = bumps(vec2(face.x * 6.0, face.y * 0.7 + time * 2.6));
  float spray = smoothstep(0.5, 1.0, -local.y + 0.3 * (streak - 0.5));
  float foam = max(smoothstep(0.62, 0.68, streak) * 0.55 + spray, 1.0 - smoothstep(0.02, 0.05, -local.y - 0.08 * streak));
  return vec4(mix(mix(water_hue.rgb, shoal_hue.rgb, 0.5), vec3(1.0), min(foam, 1.0)), 0.94);
}

// Plates, each with its own sheen, and pale cracks between them.
vec3 ice(vec2 face) {
  vec2 cell = floor(face);
  vec2 nearest = vec2(9.0);
  float sheen = 0.0;
  for (int i = 0; i < 9; ++i) {
    vec2 other = cell + vec2(i % 3 - 1, i / 3 - 1);
    vec2 seed = vec2(bumps(other + 0.03), bumps(other + 7.03));
    float away = distance(other + seed, face);
    sheen = away < nearest.x ? seed.x : sheen;
    nearest = vec2(min(nearest.x, away), min(nearest.y, max(nearest.x, away)));
  }
  float crack = 1.0 - smoothstep(0.025, 0.05, nearest.y - nearest.x);
  return mix(mix(ice_hue.rgb, water_hue.rgb, 0.06 + 0.3 * sheen), vec3(1.0), 0.8 * crack);
}

void main() {
  vec3 n = normalize(normal);
  bool is_top = n.y > 0.9;
  vec2 face = is_top ? at.xz : vec2(at.x + at.z, at.y);
  float frost = glow_frost_opacity.y;
  vec4 colour = vec4(water_hue.rgb, 0.8);
  if (is_top) colour = still_water(distance_to_bank());
  if (glow_frost_opacity.x > 0.5) colour = falling_water(face, flow.w);
  if (frost > 0.01) {
    vec3 frozen = is_top ? ice(face * 1.15) : mix(ice_hue.rgb, colour.rgb, 0.5);
    colour = mix(colour, vec4(frozen, 0.97), frost);
  }
  vec3 lit = weather(shade(colour.rgb, normalize(n + vec3(0.0, 1.0, 0.0)), 0.25 + 0.75 * sunlight(at, n)), at);
  pixel = vec4(mix(lit, tint.rgb, tint.a), 1.0) * colour.a * glow_frost_opacity.z;
}
