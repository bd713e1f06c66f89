// Put before every vertex shader: the frame's conditions, and the light and weather that all surfaces share.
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
  vec4 sun_hue;
  vec4 sky_hue;
  vec4 haze_hue;
  vec4 sea_hue;
  vec4 shoal_hue;
  vec4 water_hue;
  vec4 ice_hue;
};

const vec3 up = vec3(0.0, 1.0, 0.0);

// Past the map's edge, and where shadows are not wanted, it is a point that is nearer the sun than anything.
vec3 in_shadow_map(vec3 at, vec3 normal) {
  vec3 seen = (to_shadow * vec4(at + normal * 0.06 + to_sun * 0.04, 1.0)).xyz * 0.5 + 0.5;
  vec2 off_centre = abs(seen.xy - 0.5);
  return vec3(seen.xy, seen.z * unit(exposure * 2.0) * unit((0.49 - max(off_centre.x, off_centre.y)) * 20.0));
}

// One warm sun and a cool sky. Squaring stands in for the screen's gamma.
vec3 light_on(vec3 normal, float sun) {
  float facing = smoothstep(-0.05, 0.8, dot(normal, to_sun));
  vec3 fill = sky_hue.rgb * sky_hue.rgb * (0.57 + 0.15 * normal.y);
  vec3 bounce = haze_hue.rgb * haze_hue.rgb * 0.1 * (1.0 - normal.y);
  return sqrt(sun_hue.rgb * sun_hue.rgb * facing * sun * 0.75 + fill + bounce);
}

// A veil is what to add to a colour, and how much of it to keep.
const vec4 clear_air = vec4(0.0, 0.0, 0.0, 1.0);
vec4 veiled(vec4 veil, vec3 colour, float amount) { return mix(veil, vec4(colour, 0.0), amount); }

// Distance fades into the sky, by way of its own hue, because the sea's and the haze's mix to grey.
vec4 mist(vec4 veil, vec3 at) {
  float weathered = floor(exposure);
  float behind = dot(at - focus, normalize(focus - eye)) - 0.45 * (at.y - focus.y);
  vec3 middle = mix(mix(sky_hue.rgb, vec3(1.0), 0.22), mix(sea_hue.rgb, haze_hue.rgb, 0.6), stars);
  veil = veiled(veil, middle, weathered * 0.72 * smoothstep(3.0, 14.0, behind));
  vec3 sunward = mix(haze_hue.rgb, sun_hue.rgb, (0.6 - 0.4 * stars) * unit(dot((at - focus).xz, to_sun.xz) / 9.0 + 0.5));
  return veiled(veil, sunward, weathered * 0.88 * smoothstep(6.0, 19.0, behind));
}

// Metres outside the wave, whose edge wanders as ink does in wet paper.
float past_wave(vec3 at) {
#ifdef CALM
  return 99.0;
#endif
  float wander = sin(at.x * 1.3 + at.y + wave.w * 0.4) * sin(at.z * 1.5 - wave.w * 0.3);
  return distance(at, wave.xyz) - wave.w + wander * min(wave.w * 0.05, 0.25);
}

// Colour is drained where no wave has been, and is briefly brighter than life behind one.
vec3 weathered(vec3 colour, float past, vec4 veil) {
  float inside = unit(0.4 - past * 2.0);
  float wake = crest.a * inside * unit(1.0 + past * 0.3);
  float hush = crest.a * (1.0 - inside) * unit(1.0 - past * 0.25);
  float grey = dot(colour, vec3(0.3, 0.55, 0.15));
  vec3 drained = vec3(0.07, 0.06, 0.1) + grey * mix(vec3(0.96, 0.95, 0.97), vec3(0.8, 0.85, 1.05), stars);
  colour = mix(drained, colour, mix(vividness.y, vividness.x, inside) + 0.22 * wake - 0.25 * hush);
  return (colour * (1.0 - 0.16 * hush) + crest.rgb * wake * wake * 0.1) * veil.a + veil.rgb;
}
