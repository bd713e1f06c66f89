// How open each point is, from the depths round it.
#include "noise.glsl"
#include "scene_depth.glsl"

in vec2 uv;
out vec4 pixel;

// Toward the nearer neighbour, so that an outline does not tilt the surface.
vec3 tangent(vec3 at, vec2 aside) {
  vec3 ahead = solid_at(uv + aside) - at;
  vec3 behind = at - solid_at(uv - aside);
  return dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
}

void main() {
  const int taps = 12;
  const float reach = 0.42;
  vec2 texel = 1.0 / vec2(textureSize(depth, 0));
  vec3 at = solid_at(uv + texel * 0.25);
  vec3 normal = normalize(cross(tangent(at, vec2(texel.x, 0.0) * 2.0), tangent(at, vec2(0.0, texel.y) * 2.0)) + 1e-9);
  vec4 here = to_clip * vec4(at, 1.0);
  float metre_on_screen = length(vec3(to_clip[0][1], to_clip[1][1], to_clip[2][1])) / here.w * 0.5;
  vec2 radius = vec2(texel.x / texel.y, 1.0) * metre_on_screen * reach;
  float spin = scatter(gl_FragCoord.xy) * 6.283;
  float hidden = 0.0;
  for (int i = 0; i < taps; ++i) {
    float turn = spin + float(i) * 2.39996;
    vec3 away = solid_at(uv + vec2(cos(turn), sin(turn)) * radius * (float(i) + 1.0) / float(taps)) - at;
    float far = length(away) + 1e-3;
    hidden += unit(dot(normal, away) / far - 0.18) * unit(2.0 - far / reach);
  }
  float dark = unit(hidden / float(taps) * 1.7);
  pixel = vec4(vec3(0.0), dark * 0.7 * step(sea_level, at.y));
}
