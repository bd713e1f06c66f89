#include "air.glsl"
#include "noise.glsl"

uniform sampler2D picture;
uniform sampler2D bloom;

in vec2 uv;
out vec4 pixel;

void main() {
  vec3 colour = textureLod(picture, uv, 0.0).rgb + textureLod(bloom, uv, 0.0).rgb * mix(0.16, 0.26, stars);
  vec2 off_centre = uv - 0.5;
  colour *= 1.0 - 0.35 * dot(off_centre, off_centre);
  // Less than a step of noise keeps skies from banding.
  pixel = vec4(to_screen(colour) + (scatter(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
