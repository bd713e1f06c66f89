#include "ink.glsl"

void main() {
  float alpha = ink_opacity();
  // Light hides a little of what is behind it, so that it keeps its hue over pale ground.
  pixel = vec4(colour.rgb * alpha, kind == light ? 0.45 * alpha : alpha);
}
