// The light and the weather that all surfaces share.
#include "conditions.glsl"

// Metres outside the wave, whose edge wanders as ink does in wet paper.
float past_wave(vec3 at) {
  float wander = sin(at.x * 1.3 + at.y + wave.w * 0.4) * sin(at.z * 1.5 - wave.w * 0.3);
  return distance(at, wave.xyz) - wave.w + wander * min(wave.w * 0.05, 0.25);
}

float metres_outside_level(vec3 at) { return distance(at.xz, clamp(at.xz, level_box.xy, level_box.zw)); }

vec3 sunlight() { return sun_hue.rgb * mix(1.12, 0.72, stars); }

vec3 skylight(vec3 normal) { return sky_hue.rgb * mix(0.6 + 0.12 * normal.y, 0.42 + 0.24 * normal.y, stars); }

float facing_sun(vec3 normal) { return smoothstep(-0.05, 0.85, dot(normal, to_sun)); }

// Where no wave has been the world is hushed and cool, and just behind one it is brighter than life.
vec3 hushed(vec3 colour, float past) {
  float inside = unit(0.4 - past * 2.0);
  float wake = crest.a * inside * unit(1.0 + past * 0.3);
  float asleep = weathered * unit((1.0 - mix(vividness.y, vividness.x, inside)) / 0.6) * (1.0 - 0.5 * standing_out);
  vec3 cool = mix(vec3(luma(colour)), colour, 0.82) * vec3(0.82, 0.9, 1.08);
  return mix(colour, cool, asleep) * (1.0 + 0.35 * wake) + crest.rgb * wake * wake * 0.06;
}

// Distance fades into the sky, and fog lies low. The level itself stays clear. Returns what to add, and how much to keep.
vec4 mist_at(vec3 at) {
  float behind = dot(at - focus, normalize(focus - eye)) - 0.3 * (at.y - focus.y);
  float outside = metres_outside_level(at);
  float far = weathered * (0.2 + 0.8 * smoothstep(0.0, 5.0, outside)) * smoothstep(0.06, 0.45, behind / distance(focus, eye));
  vec3 middle = mix(sky_hue.rgb * 0.62 + shoal_hue.rgb * 0.42, mix(sea_hue.rgb, haze_hue.rgb, 0.6), stars);
  vec3 sunward = mix(1.2, 1.0, stars) * mix(haze_hue.rgb, sun_hue.rgb, (0.4 - 0.36 * stars) * unit(dot((at - focus).xz, to_sun.xz) / 9.0 + 0.5));
  vec4 low = vec4(shoal_hue.rgb * 0.55, 0.0);
  vec4 veil = mix(vec4(0.0, 0.0, 0.0, 1.0), low, weathered * low_fog * (1.0 - smoothstep(sea_level, sea_level + 1.7, at.y)));
  return mix(veil, vec4(mix(hushed(middle, past_wave(at)), sunward * 0.92, smoothstep(0.05, 0.8, far)), 0.0), far * 0.93);
}

// Past the map's edge, and where shadows are not wanted, it is a point that is nearer the sun than anything.
vec3 in_shadow_map(vec3 at, vec3 normal) {
  vec3 seen = (to_shadow * vec4(at + normal * (0.02 + 1.6 * shadow_texel) + to_sun * 0.03, 1.0)).xyz * 0.5 + 0.5;
  vec2 off_centre = abs(seen.xy - 0.5);
  return vec3(seen.xy, seen.z * shadowed * unit((0.49 - max(off_centre.x, off_centre.y)) * 60.0));
}

// What is brighter than the screen keeps its hue for a while, and then burns to white. Then comes the place's grade.
vec3 to_screen(vec3 colour) {
  float peak = max(max(colour.r, colour.g), max(colour.b, 1e-4));
  float over = max(peak - 0.7, 0.0);
  float held = peak - over + over * 0.3 / (over + 0.3);
  colour = to_gamma(mix(colour * (held / peak), vec3(held), 1.0 - 1.0 / (1.0 + 0.22 * (peak - held))));
  float grey = luma(colour);
  colour = clamp(mix(vec3(grey), colour, grade_light.a), 0.0, 1.0);
  colour = mix(colour, colour * colour * (3.0 - 2.0 * colour), grade_shade.a);
  return colour * mix(grade_shade.rgb, grade_light.rgb, grey);
}
