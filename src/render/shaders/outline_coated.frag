#include "coat.glsl"

out vec4 pixel;

void main() {
  coat_or_discard();
  pixel = vec4(0.12, 0.12, 0.3, 1.0);
}
