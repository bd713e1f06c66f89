#include "sheet.glsl"

out vec3 place;

void main() {
  place = sheet_corner();
  gl_Position = to_clip * vec4(place, 1.0);
}
