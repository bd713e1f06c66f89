#include "noise.glsl"

uniform sampler2D shore;

in vec4 shore_and_noise;
in vec3 deep;
in vec3 shallow;
in vec4 edge_time_clear;
out vec4 pixel;

void main() {
  float metres_out = 4.0 * textureLod(shore, shore_and_noise.xy, 0.0).r;
  vec2 chop = bumps(shore_and_noise.zw).rg;
  float depth = unit(metres_out * (0.18 + 0.2 * chop.g));
  vec3 colour = mix(shallow, deep, depth * (2.0 - depth)) * (0.96 + 0.08 * chop.g);

  // Foam clings to the shore, and lines of it drift in.
  float edge = metres_out + 0.16 * chop.r;
  float line = (0.1 - edge * 0.06) * unit(chop.g * 4.0 - 1.2) - abs(fract(edge * 1.25 + edge_time_clear.z * 0.16) - 0.5);
  float foam = max(unit((0.2 + 0.16 * chop.g - edge) * 20.0), unit(line * 12.0) * 0.6);
  float thread = unit(1.2 - abs(edge_time_clear.x) * 5.0) * edge_time_clear.y;
  pixel = vec4(mix(colour, vec3(0.97, 0.96, 0.93), max(foam * 0.85 * edge_time_clear.w, thread)), 1.0);
}
