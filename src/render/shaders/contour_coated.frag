#include "coat.glsl"

out vec4 pixel;

void main() {
  coat_or_discard();
  pixel = vec4(0.02, 0.02, 0.04, 1.0);
}
