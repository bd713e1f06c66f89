// For small faces, which waste most of the pixels that they shade: even the shadow is found at the corners.
#include "mesh.glsl"

uniform sampler2DShadow shadows;

out vec4 colour;

void main() {
  vec3 at = at_rest();
  vec3 n = turned_normal();
  float past = past_wave(at);
  float own = life.x * instance_look.x;
  vec3 surface = hushed(marked_paint(n), past) * (1.0 - 0.8 * min(own, 1.0));
  vec4 mist = mist_at(at);
  float sun = facing_sun(n) * textureLod(shadows, in_shadow_map(at + n * 0.05, n), 0.0);
  vec3 light = sunlight() * sun + skylight(n) + 0.7 * baked_lamplight() + haze_hue.rgb * 0.08 * (1.0 - n.y) + standing_out * 0.14 + stars * 0.06;
  vec3 lit = (surface * light + to_linear(paint.rgb) * own * 1.2) * mist.a + mist.rgb;
  float glow = crest.a * unit(1.0 - abs(past + 0.3) * 0.9);
  colour = vec4(to_screen(mix(lit, to_linear(instance_tint.rgb), instance_tint.a) + glow * vec3(0.6, 0.42, 0.2)), 1.0);
  gl_Position = to_clip * vec4(stirred(at, past), 1.0);
}
