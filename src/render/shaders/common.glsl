// Put before every shader: the frame's conditions, and the light and weather that all surfaces share.
// A software rasteriser runs both sides of every branch, so work goes to the vertices, and choices to #ifdef.
layout(std140) uniform Conditions {
  mat4 to_clip;
  mat4 to_shadow;
  vec3 eye;
  float seconds;
  vec3 focus;
  float exposure;  // 1: shadows, mist and fading. 0.5: shadows alone. 0: none of them.
  vec3 to_sun;
  float stars;
  vec4 wave;  // Centre and radius.
  vec4 crest;
  vec4 shore_place;
  vec2 vividness;  // Inside the wave, and outside it.
  float low_fog;
  float shadow_texel;
  vec4 sun_hue;
  vec4 sky_hue;
  vec4 haze_hue;
  vec4 sea_hue;
  vec4 shoal_hue;
  vec4 water_hue;
  vec4 ice_hue;
  vec4 grass_hue;
  vec4 leaf_hue;
  vec4 bloom_hue;
};

uniform sampler2DShadow shadows;
uniform sampler2D noise;

// Each from 0 to 1: small bumps, one to a unit; large ones; the sheen of plates of ice; the cracks between.
vec4 bumps(vec2 at) { return textureLod(noise, at / 16.0, 0.0); }

float unit(float value) { return clamp(value, 0.0, 1.0); }

vec3 in_shadow_map(vec3 at, vec3 normal) {
  return (to_shadow * vec4(at + normal * 0.06 + to_sun * 0.04, 1.0)).xyz * 0.5 + 0.5;
}

// 1 where shadows are cast, and 0 past the map's edge.
float takes_shadow(vec3 seen) {
  vec2 off_centre = abs(seen.xy - 0.5);
  return min(exposure * 2.0, 1.0) * unit((0.48 - max(off_centre.x, off_centre.y)) * 20.0);
}

float hard_sunlight(vec3 seen) { return textureLod(shadows, seen, 0.0); }

float sunlight(vec3 seen) {
#ifdef HIGH
  vec3 tap = vec3(1.5, 0.5, 0.0) * shadow_texel;
  vec3 across = vec3(-tap.y, tap.x, 0.0);
  return 0.25 * (hard_sunlight(seen + tap) + hard_sunlight(seen - tap) + hard_sunlight(seen + across) +
                 hard_sunlight(seen - across));
#else
  return hard_sunlight(seen);
#endif
}

// One warm sun and a cool sky. Squaring stands in for the screen's gamma.
vec3 light_on(vec3 normal, float sun) {
  float facing = smoothstep(-0.05, 0.8, dot(normal, to_sun));
  vec3 fill = sky_hue.rgb * sky_hue.rgb * (0.64 + 0.12 * normal.y);
  vec3 bounce = haze_hue.rgb * haze_hue.rgb * 0.1 * (1.0 - normal.y);
  return sqrt(sun_hue.rgb * sun_hue.rgb * facing * sun * 0.72 + fill + bounce);
}

// A veil is what to add to a colour, and how much of it to keep.
vec4 veiled(vec4 veil, vec3 colour, float amount) { return mix(veil, vec4(colour, 0.0), amount); }
vec3 through(vec4 veil, vec3 colour) { return colour * veil.a + veil.rgb; }

// Distance fades into the sky, by way of its own hue, because the sea's and the haze's mix to grey.
vec4 mist(vec4 veil, vec3 at) {
  float weathered = floor(exposure);
  float behind = dot(at - focus, normalize(focus - eye)) - 0.45 * (at.y - focus.y);
  vec3 middle = mix(mix(sky_hue.rgb, vec3(1.0), 0.22), mix(sea_hue.rgb, haze_hue.rgb, 0.6), stars);
  veil = veiled(veil, middle, weathered * 0.72 * smoothstep(2.5, 14.0, behind));
  vec3 sunward = mix(haze_hue.rgb, sun_hue.rgb, (0.6 - 0.45 * stars) * unit(dot((at - focus).xz, to_sun.xz) / 9.0 + 0.5));
  return veiled(veil, sunward, weathered * 0.88 * smoothstep(6.0, 19.0, behind));
}

// Metres outside the wave, whose edge wanders as ink does in wet paper.
float past_wave(vec3 at) {
  float wander = sin(at.x * 1.3 + at.y + seconds * 2.0) * sin(at.z * 1.5 - seconds * 1.7);
  return distance(at, wave.xyz) - wave.w + wander * min(wave.w * 0.05, 0.25);
}

float inside_wave(float past) { return unit(0.5 - past * 5.0); }

// Colour is drained where no wave has been. The world darkens just ahead of one, and is briefly brighter than
// life behind it.
vec3 awaken(vec3 colour, float past) {
  float inside = inside_wave(past);
  float wake = inside * unit(1.0 + past * 0.3);
  float hush = (1.0 - inside) * unit(1.0 - past * 0.3);
  float grey = dot(colour, vec3(0.3, 0.55, 0.15));
  vec3 drained = vec3(0.07, 0.06, 0.1) + grey * mix(vec3(0.96, 0.94, 0.94), vec3(0.8, 0.85, 1.05), stars);
  colour = mix(drained, colour, mix(vividness.y, vividness.x, inside) + crest.a * (0.7 * wake - 0.3 * hush));
  float line = unit(1.3 - abs(past) * 11.0) + 0.55 * unit(1.0 - abs(past + 0.7) * 18.0);
  wake *= wake * wake;
  vec3 glow = mix(bloom_hue.rgb, crest.rgb, wake) * wake * 0.5 + (crest.rgb + 0.25) * line;
  return colour * (1.0 - crest.a * (0.42 * hush * hush + 0.2 * wake)) + glow * crest.a;
}
