#include "noise.glsl"
#include "stars.glsl"

uniform sampler2D shore;

in vec4 shore_and_noise;
in vec3 deep;
in vec3 shallow;
in vec4 edge_time_clear;
in vec3 seen;
out vec4 pixel;

void main() {
  float nearness = 1.0 - textureLod(shore, shore_and_noise.xy, 0.0).r;
  vec2 billows = bumps(shore_and_noise.zw).rg;
  float bank = unit((billows.g * 0.62 + billows.r * 0.2 + nearness * nearness * 0.42) * 2.6 - 1.1);
  float starlight = seen.z * (1.0 - bank) * star(seen.xy, edge_time_clear.z);
  float thread = unit(1.2 - abs(edge_time_clear.x) * 5.0) * edge_time_clear.y;
  pixel = vec4(mix(mix(deep * 0.85, shallow, bank), vec3(1.0, 0.96, 0.85), max(starlight, thread)), 1.0);
}
