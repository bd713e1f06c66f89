// A sheet at sea level, as a grid that covers the screen.
#include "air.glsl"

const ivec2 squares = ivec2(32, 20);

vec3 sheet_corner() {
  int square = gl_VertexID / 6;
  int corner = gl_VertexID % 6;
  ivec2 at = ivec2(square % squares.x + ((0x16 >> corner) & 1), square / squares.x + ((0x34 >> corner) & 1));
  vec4 far = from_clip * vec4((vec2(at) / vec2(squares) * 2.0 - 1.0) * 1.002, 0.5, 1.0);
  vec3 ray = far.xyz / far.w - eye;
  return eye + ray * ((sea_level - eye.y) / min(ray.y, -1e-3));
}
