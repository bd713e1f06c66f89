#include "coat.glsl"
#include "solid.glsl"

void main() {
  vec3 emitted = to_linear(texture(coat_light, uv).rgb) * setting.rgb * state.z * 1.6;
  shade(to_linear(coat_or_discard()), emitted);
}
