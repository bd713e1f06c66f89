#include "pool_corner.glsl"

out vec3 place;
flat out vec3 facing;
flat out vec4 tint;
flat out vec4 flow;  // Its way, its opacity and its own clock.

void main() {
  vec3 at = at_rest();
  facing = turned_normal();
  lay_out_pool(at, facing);
  place = stirred(at, past_wave(at));
  tint = vec4(to_linear(instance_tint.rgb), instance_tint.a);
  flow = vec4(instance_flow.xy, instance_look.z, instance_flow.w);
  gl_Position = to_clip * vec4(place, 1.0);
}
