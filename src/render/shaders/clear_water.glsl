// What the sea and pools share.
#include "crest.glsl"
#include "lighting.glsl"
#include "scene_depth.glsl"

uniform sampler2D picture;

vec2 on_screen() { return gl_FragCoord.xy / vec2(textureSize(picture, 0)); }

vec2 slope_of_swell(vec2 at, float time) {
  vec2 first = at * 1.5 + time * vec2(0.35, 0.2);
  vec2 second = at.yx * 2.9 - time * vec2(0.25, 0.4);
  vec2 here = vec2(bumps(first).r, bumps(second).r);
  return vec2(bumps(first + vec2(0.3, 0.0)).r - here.x + 0.6 * (bumps(second + vec2(0.0, 0.3)).r - here.y),
              bumps(first + vec2(0.0, 0.3)).r - here.x + 0.6 * (bumps(second + vec2(0.3, 0.0)).r - here.y));
}

// A net of light on what lies beneath.
float caustics(vec3 at, float time) {
  vec2 p = at.xz + at.y * 0.4;
  vec2 bent = p * 2.2 + vec2(bumps(p * 1.6 + time * 0.5).r, bumps(p.yx * 1.6 - time * 0.4).r) * 0.9;
  float line = unit(1.0 - bumps(bent).a * 3.0);
  return line * line * (0.3 + bumps(p * 0.9 + time * 0.2).g);
}

// What shows through the surface there, and how far below it that lies.
vec4 beneath(vec3 at, vec2 slope, out vec3 bed) {
  vec2 straight = on_screen();
  vec2 bent = straight + slope * 0.03 * unit(at.y - solid_at(straight).y);
  vec2 uv = solid_at(bent).y < at.y ? bent : straight;
  bed = solid_at(uv);
  // On the outline of something in front, the one depth of the pixel is that thing's.
  return vec4(textureLod(picture, uv, 0.0).rgb, bed.y > at.y + 0.05 ? 1.0 : max(at.y - bed.y, 0.0));
}

// Rings spread from what stands in the water.
float rings_at(vec3 at, float time) {
  float sum = 0.0;
  for (int i = 0; i < ripple_count; ++i) {
    float away = distance(at.xz, ripples[i].xz);
    float ring = unit(1.0 - abs(fract(away * 2.2 - time * 0.5) - 0.5) * 9.0);
    sum += ripples[i].w * ring * unit(1.25 - away) * unit(1.2 - abs(at.y - ripples[i].y));
  }
  return unit(sum);
}

float glint(vec2 slope, vec3 at) {
  // The sun itself is seldom in the mirror, so the steepest ripples stand in for it.
  return smoothstep(0.42, 0.5, dot(slope, normalize(at.xz - eye.xz + vec2(1e-3, 0.0))));
}
