#include "conditions.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 shape;
layout(location = 2) in vec4 paint;
layout(location = 3) in float ink_kind;

out vec2 uv;
out vec4 colour;
flat out int kind;

void main() {
  uv = shape;
  colour = paint;
  kind = int(ink_kind);
  gl_Position = to_clip * vec4(position, 1.0);
}
