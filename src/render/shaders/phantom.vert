// What is seen through: faint in its middle, and bright where it turns away from the eye.
#include "mesh.glsl"

uniform vec4 setting;  // Whether the target is linear.

out vec4 colour;
out float band;

void main() {
  vec3 at = at_rest();
  vec3 n = turned_normal();
  float edge = 1.0 - abs(dot(n, normalize(eye - at)));
  vec3 lit = paint.rgb * mix(to_gamma(sunlight() * facing_sun(n) + skylight(n)), vec3(1.0), min(life.x * instance_look.x, 1.0));
  colour.rgb = mix(mix(lit, vec3(1.0), 0.12 + 0.5 * edge * edge), instance_tint.rgb, instance_tint.a);
  colour.rgb = mix(colour.rgb, to_linear(colour.rgb), setting.x);
  colour.a = instance_look.z * (0.48 + 0.4 * edge);
  band = at.y * 4.0 - seconds * 0.5;
  gl_Position = to_clip * vec4(at, 1.0);
}
