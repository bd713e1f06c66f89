uniform sampler2D shore;

in vec4 shore_and_noise;
in vec4 seen_and_past;
in vec4 veil;
in vec2 swell_and_shade;
out vec4 pixel;

void main() {
  float metres_out = 4.0 * textureLod(shore, shore_and_noise.xy, 0.0).r;
  vec2 chop = bumps(shore_and_noise.zw).rg;
  float swell = swell_and_shade.x;

  float depth = unit((metres_out + (chop.g - 0.5) * min(metres_out, 1.2)) * 0.3);
  vec3 colour = mix(shoal_hue.rgb, sea_hue.rgb, depth * (2.0 - depth)) * (0.96 + 0.08 * swell);
  // The sky lies on the water in long patches, with glints among them.
  float sky = 0.1 * unit((chop.g + swell * 0.5 - 0.82) * 40.0) + 0.4 * unit((chop.r * (0.4 + 0.6 * chop.g) - 0.66) * 50.0);
  colour = mix(colour, haze_hue.rgb, sky * depth);

  // Foam clings to the shore, and rings of it drift in.
  float edge = metres_out + 0.16 * (chop.r - 0.5);
  float ring = 0.1 * (1.0 - edge * 0.6) * unit(chop.g * 4.0 - 1.2) - abs(fract(edge * 1.25 + seconds * 0.16) - 0.5);
  float foam = max(unit((0.14 + 0.12 * swell - edge) * 35.0), 0.6 * unit(ring * 40.0));
  colour = mix(colour, vec3(1.0), 0.88 * foam);

  float shade = swell_and_shade.y * (1.0 - hard_sunlight(seen_and_past.xyz));
  colour *= mix(sun_hue.rgb * 0.3 + sky_hue.rgb * 0.3 + 0.5, sky_hue.rgb * 0.85, shade);
  vec3 sky_seen = mix(veil.rgb, vec3(1.0 - veil.a), 1.6 * sky * (1.0 - veil.a));
  pixel = vec4(awaken(colour, seen_and_past.w) * veil.a + sky_seen, 1.0);
}
