// Sunlight in the air between the eye and what it sees.
#include "lighting.glsl"
#include "scene_depth.glsl"

in vec2 uv;
out vec4 pixel;

void main() {
  const int steps = 12;
  const float span = 9.0;
  vec3 end = seen_at(uv);
  vec3 back = normalize(eye - end);
  float sum = 0.0;
  for (int i = 0; i < steps; ++i) {
    vec3 at = end + back * ((float(i) + scatter(gl_FragCoord.xy)) * span / float(steps));
    vec2 on_ground = at.xz - to_sun.xz * (at.y / to_sun.y);
    float gap = smoothstep(0.55, 0.8, bumps(on_ground * 0.55 + seconds * vec2(0.04, 0.025)).r);
    sum += textureLod(shadows, in_shadow_map(at, vec3(0.0)), 0.0) * gap;
  }
  float away_from_puzzle = 0.35 + 0.65 * smoothstep(0.0, 3.0, metres_outside_level(end));
  pixel = vec4(sunlight() * (sum / float(steps) * away_from_puzzle * smoothstep(0.1, 1.0, uv.y) * mix(0.2, 0.06, stars)), 0.0);
}
