#include "ink.glsl"

void main() {
  float alpha = ink_opacity();
  vec3 paint = to_linear(colour.rgb);
  // Opacities are chosen by eye. In linear light a dark veil must be denser to look the same, and a bright one thinner.
  alpha = mix(alpha * (2.0 - alpha), alpha * sqrt(alpha), kind == light ? 1.0 : luma(colour.rgb));
  pixel = kind == light ? vec4(paint * alpha * 1.9, 0.3 * alpha) : vec4(paint * (1.0 + 0.35 * luma(paint)), 1.0) * alpha;
}
