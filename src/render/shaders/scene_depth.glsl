// What has been drawn so far, for passes that look at it.
#include "conditions.glsl"

uniform sampler2D depth;

vec3 solid_at(vec2 uv) {
  vec4 seen = from_clip * vec4(vec3(uv, textureLod(depth, uv, 0.0).r) * 2.0 - 1.0, 1.0);
  return seen.xyz / seen.w;
}

// The sea hides what is under it.
vec3 seen_at(vec2 uv) {
  vec3 at = solid_at(uv);
  return at.y >= sea_level ? at : mix(eye, at, (eye.y - sea_level) / (eye.y - at.y));
}
