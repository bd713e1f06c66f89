#include "mesh.glsl"

out vec2 uv;

void main() {
  uv = coat_place;
  gl_Position = to_clip * vec4(at_rest() - up * life.z, 1.0);
}
