#include "pool_pattern.glsl"

uniform sampler2DShadow shadows;

in vec4 deep;
in vec3 pale;
in vec3 seen;
out vec4 pixel;

void main() {
  float tone = paleness(1.0);
  vec3 colour = mix(deep.rgb, pale, tone) * mix(vec3(0.76, 0.8, 0.92), vec3(1.0), textureLod(shadows, seen, 0.0));
  pixel = vec4(colour, 1.0) * deep.a * min(0.72 + 0.3 * tone, 1.0) * pool_cover();
}
