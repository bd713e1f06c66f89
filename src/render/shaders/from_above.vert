// The sunlit colour of each top, and its height.
#include "mesh.glsl"

out vec4 colour;

void main() {
  vec3 at = at_rest();
  colour = vec4(to_linear(paint.rgb) * (sunlight() + life.x * instance_look.x), at.y);
  gl_Position = to_clip * vec4(at, 1.0);
}
