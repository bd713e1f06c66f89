#include "pool_corner.glsl"

out vec4 deep;  // With the opacity.
out vec3 pale;
out vec3 seen;

void main() {
  vec3 at = at_rest();
  vec3 n = turned_normal();
  lay_out_pool(at, n);
  float past = past_wave(at);
  vec3 leaning_up = normalize(n + up * 2.0);
  vec3 light = sunlight() * facing_sun(leaning_up) * 0.62 + skylight(leaning_up) + stars * 0.15;
  deep = vec4(mix(to_screen(hushed(water_hue.rgb * light * 0.85, past)), instance_tint.rgb, instance_tint.a), instance_look.z);
  pale = mix(to_screen(hushed(ice_hue.rgb * light, past)), instance_tint.rgb, instance_tint.a);
  seen = in_shadow_map(at, n);
  gl_Position = to_clip * vec4(stirred(at, past), 1.0);
}
