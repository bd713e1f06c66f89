#include "clear_water.glsl"

uniform sampler2D shore;
uniform sampler2D reflection;

in vec3 place;
out vec4 pixel;

void main() {
  float metres_out = 4.0 * textureLod(shore, (place.xz - shore_place.xy) / shore_place.zw, 0.0).r;
  vec2 slope = slope_of_swell(place.xz, seconds);
  vec4 chop = bumps(place.xz * 1.1 + slope * 0.8 + seconds * 0.08);
  float sun = sun_on(place + vec3(slope.x, 0.0, slope.y) * 0.3, up);
  vec3 light = sunlight() * (0.2 + 0.42 * sun) + skylight(up) * 0.9 + lamplight_on(place, up);

  // Sand shelves away from each shore, and cliffs go down into it.
  vec3 bed;
  vec4 under = beneath(place, slope, bed);
  float deep = smoothstep(0.0, 1.0, unit(metres_out * (0.17 + 0.2 * bumps(place.xz * 0.5).g)));
  float net = caustics(place, seconds) * sun * (1.0 - deep) * (1.0 - deep);
  vec3 colour = mix(shoal_hue.rgb * mix(sand_hue.rgb, vec3(1.0), 0.8), sea_hue.rgb * 0.92, sqrt(deep)) * light * (0.86 + 0.28 * chop.g + 0.4 * net);
  colour = mix(under.rgb * mix(vec3(1.0), shoal_hue.rgb, 0.6) * (1.0 + net), colour, 0.25 + 0.75 * smoothstep(0.0, 0.55, under.a));

  vec4 mirrored = textureLod(reflection, on_screen() + slope * vec2(0.014, 0.03), 0.0);
  colour = mix(colour, sky_hue.rgb, smoothstep(0.12, 0.4, dot(slope, normalize(place.xz - eye.xz + 1e-3))) * 0.09 * (1.0 - mirrored.a));
  // A low sun lays the colour of the horizon along the backs of the swell, more of it further off.
  vec2 ahead = normalize(focus.xz - eye.xz + 1e-3);
  vec2 seen = vec2(dot(place.xz, vec2(-ahead.y, ahead.x)), dot(place.xz, ahead));
  float streak = bumps(seen * vec2(0.55, 2.6) + slope * 1.2 + vec2(0.0, seconds * 0.12)).g + 0.018 * dot(place.xz - focus.xz, ahead);
  float low_sun = (1.0 - smoothstep(0.5, 0.85, to_sun.y)) * (1.0 - mirrored.a) * (0.35 + 0.65 * sun);
  colour = mix(colour, haze_hue.rgb * 0.85, low_sun * deep * (0.07 + 0.3 * smoothstep(0.55, 0.8, streak)));
  colour = colour * (1.0 - 0.4 * mirrored.a) + mirrored.rgb * mix(shoal_hue.rgb, vec3(1.0), 0.5) * 0.36;
  colour += sunlight() * glint(slope, place) * sun * 0.9 * smoothstep(0.45, 0.7, chop.g);

  // Foam clings to all that stands in it, and lines of it drift in.
  float edge = metres_out + 0.2 * chop.r;
  float line = (0.085 - edge * 0.055) * unit(chop.g * 4.0 - 1.2) - abs(fract(edge * 1.25 + seconds * 0.16) - 0.5);
  float lap = 0.05 + 0.1 * chop.r + 0.03 * sin(seconds * 1.3 + chop.g * 9.0);
  float foam = max(max(unit((lap - under.a) * 45.0), 0.8 * unit((0.17 + 0.14 * chop.g - edge) * 14.0)), max(unit(line * 22.0), rings_at(place, seconds)) * 0.5);
  colour = mix(colour, vec3(luma(light) * 0.55 + 0.35), foam);

  float past = past_wave(place);
  pixel = vec4(crested(through_air(hushed(colour, past), place), vec2(past, crest.a * 0.7), 1.5), 1.0);
}
