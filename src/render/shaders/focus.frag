// Lays the blurred picture over all that lies well outside the level.
#include "air.glsl"
#include "scene_depth.glsl"

uniform sampler2D picture;

in vec2 uv;
out vec4 pixel;

void main() {
  vec3 at = seen_at(uv);
  float off_focus = abs(dot(at - focus, normalize(focus - eye)));
  pixel = vec4(textureLod(picture, uv, 0.0).rgb, 1.0) * 0.75 * smoothstep(4.0, 9.0, metres_outside_level(at)) * smoothstep(5.0, 14.0, off_focus);
}
