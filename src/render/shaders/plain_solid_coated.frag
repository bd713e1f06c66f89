#include "coat.glsl"

uniform sampler2DShadow shadows;

in vec3 lit;
in vec3 dim;
in vec3 seen;
out vec4 pixel;

void main() {
  vec3 emitted = texture(coat_light, uv).rgb * sqrt(setting.rgb);
  pixel = vec4(max(mix(dim, lit, textureLod(shadows, seen, 0.0)) * coat_or_discard(), emitted), 1.0);
}
