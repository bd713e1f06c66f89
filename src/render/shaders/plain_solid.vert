// Lit at the corners. A pixel has only to choose between sun and shade.
#include "mesh.glsl"

out vec3 lit;
out vec3 dim;
out vec3 seen;
out vec2 uv;

void main() {
  vec3 at = at_rest();
  vec3 n = turned_normal();
  float past = past_wave(at);
  float own = life.x * instance_look.x;
  vec3 colour = hushed(marked_paint(n), past) * (1.0 - 0.8 * min(own, 1.0));
  vec4 mist = mist_at(at);
  float keep = mist.a * (1.0 - instance_tint.a);
  float glow = crest.a * unit(1.0 - abs(past + 0.3) * 0.9);
  vec3 added = mist.rgb + to_linear(paint.rgb) * own * 1.2 * keep + to_linear(instance_tint.rgb) * instance_tint.a + glow * vec3(0.6, 0.42, 0.2);
  vec3 shade = colour * keep * (skylight(n) + 0.7 * baked_lamplight() + haze_hue.rgb * 0.08 * (1.0 - n.y) + standing_out * 0.14 + stars * 0.06) + added;
  dim = to_screen(shade);
  lit = to_screen(shade + colour * keep * sunlight() * facing_sun(n));
  seen = in_shadow_map(at, n);
  uv = coat_place;
  gl_Position = to_clip * vec4(stirred(at, past), 1.0);
}
