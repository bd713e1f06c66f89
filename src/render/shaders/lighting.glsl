// Light for each pixel.
#include "air.glsl"
#include "noise.glsl"

uniform sampler2DShadow shadows;

float under_clouds(vec3 at) {
  vec2 on_ground = at.xz - to_sun.xz * (at.y / to_sun.y);
  return 1.0 - cloud_shadows * smoothstep(0.52, 0.72, bumps(on_ground * 0.2 + seconds * vec2(0.035, 0.02)).g);
}

// The taps lie on a spiral that is fixed in the map, so a shadow's edge neither crawls nor sparkles.
float sun_on(vec3 at, vec3 normal) {
  vec3 seen = in_shadow_map(at, normal);
  vec3 slope = mat3(to_shadow) * normal;
  float reach = max(0.055, 1.5 * shadow_texel) / shadow_texel / float(textureSize(shadows, 0).x);
  // Each tap follows the surface's own slope, or the surface would shade itself.
  vec2 fall = clamp(-slope.xy / min(slope.z, -1e-4) * 0.25, -1.5, 1.5);
  float sum = 0.0;
  for (int i = 0; i < shadow_taps; ++i) {
    float turn = float(i) * 2.39996;
    vec2 aside = vec2(cos(turn), sin(turn)) * (reach * sqrt((float(i) + 0.5) / float(shadow_taps)));
    sum += textureLod(shadows, seen + vec3(aside, dot(aside, fall)), 0.0);
  }
  return sum / float(shadow_taps) * under_clouds(at);
}

vec3 lamplight_on(vec3 at, vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < light_count; ++i) {
    vec3 away = light_places[i].xyz - at;
    float square = dot(away, away);
    float window = unit(1.0 - square / (light_places[i].w * light_places[i].w));
    float turned = unit(dot(normal, away) * inversesqrt(square + 0.05) * 0.8 + 0.2);
    sum += light_colours[i].rgb * (window * window * turned / (0.6 + 0.5 * square));
  }
  return sum * mix(0.45, 1.5, stars);
}

vec3 through_air(vec3 colour, vec3 at) {
  vec4 mist = mist_at(at);
  return colour * mist.a + mist.rgb;
}
