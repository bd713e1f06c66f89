// Put before every shader: the frame's conditions, and the light and weather that all surfaces share.
layout(std140) uniform Conditions {
  mat4 to_clip;
  mat4 to_shadow;
  vec3 eye;
  float seconds;
  vec3 focus;
  float softness;  // The spread of a shadow's taps; 0 takes only one.
  vec3 to_sun;
  float exposure;  // 1: shadows, haze and fading. 0.5: shadows alone. 0: none of them.
  vec4 wave;       // Centre and radius.
  vec4 crest;
  vec4 shore_place;
  vec4 vividness;  // Inside the wave, and outside it.
  vec4 sun_hue;
  vec4 sky_hue;
  vec4 haze_hue;
  vec4 sea_hue;
  vec4 shoal_hue;
  vec4 water_hue;
  vec4 ice_hue;
};

uniform sampler2DShadow shadows;
uniform sampler2D noise;

// From 0 to 1, with one bump to each unit.
float bumps(vec2 at) { return textureLod(noise, at / 16.0, 0.0).r; }

float sunlight(vec3 at, vec3 normal) {
  if (exposure == 0.0) return 1.0;
  vec3 seen = (to_shadow * vec4(at + normal * 0.05 + to_sun * 0.03, 1.0)).xyz * 0.5 + 0.5;
  float lit;
  if (softness == 0.0) {
    lit = textureLod(shadows, seen, 0.0);
  } else {
    vec3 tap = vec3(1.3, 0.45, 0.0) * softness;
    vec3 across = vec3(-tap.y, tap.x, 0.0);
    lit = 0.25 * (textureLod(shadows, seen + tap, 0.0) + textureLod(shadows, seen - tap, 0.0) +
                  textureLod(shadows, seen + across, 0.0) + textureLod(shadows, seen - across, 0.0));
  }
  vec2 off_centre = abs(seen.xy - 0.5);
  return max(lit, smoothstep(0.45, 0.5, max(off_centre.x, off_centre.y)));
}

// One warm sun and a cool sky. Squaring stands in for the screen's gamma.
vec3 shade(vec3 colour, vec3 normal, float sun) {
  float facing = smoothstep(-0.05, 0.85, dot(normal, to_sun));
  vec3 fill = sky_hue.rgb * sky_hue.rgb * (0.66 + 0.1 * normal.y);
  vec3 bounce = haze_hue.rgb * haze_hue.rgb * 0.1 * (1.0 - normal.y);
  return colour * sqrt(sun_hue.rgb * sun_hue.rgb * facing * sun * 0.7 + fill + bounce);
}

// Colour is drained where no wave has been, and distance fades into the dawn.
vec3 weather(vec3 colour, vec3 at) {
  if (exposure < 1.0) return colour;
  float past = distance(at, wave.xyz) - wave.w;
  float vivid = mix(vividness.x, vividness.y, smoothstep(-0.7, 0.1, past));
  float grey = dot(colour, vec3(0.3, 0.55, 0.15));
  colour = mix(vec3(0.075, 0.06, 0.1) + grey * vec3(0.95, 0.93, 0.94), colour, vivid);
  float wake = max(1.0 + past / 2.2, 0.0);
  float edge = 1.0 - smoothstep(0.0, 0.12, past);
  colour += crest.rgb * crest.a * edge * (0.22 * wake * wake + 0.55 * smoothstep(-0.3, -0.05, past));

  vec3 toward = normalize(focus - eye);
  float behind = dot(at - focus, toward) - 0.4 * (at.y - focus.y);
  // By way of the sky's hue, because the sea's and the haze's mix to grey.
  colour = mix(colour, mix(sky_hue.rgb, vec3(1.0), 0.25), 0.8 * smoothstep(1.5, 13.0, behind));
  return mix(colour, haze_hue.rgb, 0.9 * smoothstep(6.0, 19.0, behind));
}
