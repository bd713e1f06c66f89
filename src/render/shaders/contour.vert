#include "mesh.glsl"

out vec4 colour;
out vec2 uv;

void main() {
  vec3 at = at_rest();
  // What shines has an edge of its own colour.
  float shine = unit(life.x * instance_look.x * 6.0 - 2.0);
  vec3 own = mix(to_linear(paint.rgb), to_linear(instance_tint.rgb), instance_tint.a);
  colour = vec4(mix(own * 0.16 + vec3(0.014, 0.012, 0.034), own * 0.7, shine), 1.0);
  uv = coat_place;
  gl_Position = to_clip * vec4(stirred(at, past_wave(at)), 1.0);
}
