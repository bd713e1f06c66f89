in vec4 banks;
in vec4 readings;
in vec4 current;
in vec4 seen_and_past;
in vec4 veil;
flat in vec4 state;
flat in vec4 light_and_opacity;
out vec4 pixel;

vec4 still_water(float ripple, float bank) {
  vec3 colour = mix(mix(water_hue.rgb, shoal_hue.rgb, 0.5), water_hue.rgb, unit(bank * 2.0));
  colour = mix(colour, ice_hue.rgb, 0.34 * unit(2.0 - abs(ripple - 0.5) * 70.0) * (1.0 - state.w));
  // Arrowheads of foam ride a current.
  float arrow = abs(fract(current.x + abs(current.y) * 0.9 + ripple * 0.15) - 0.5);
  float foam = 0.85 * current.z * unit((0.07 - 0.22 * abs(current.y) - arrow) * 50.0) * (1.0 - state.w);
  foam = max(foam, unit((0.09 + 0.16 * ripple - 0.1 * state.w - bank) * 40.0));
  // Stopped water sets like glass, with a slanting sheen.
  colour = mix(colour, ice_hue.rgb, state.y * (0.2 + 0.4 * unit((abs(fract(current.w) - 0.5) - 0.36) * 25.0)));
  return vec4(mix(colour, vec3(1.0), foam * 0.9), 0.84 + 0.16 * foam);
}

vec4 falling_water(float streak, float down) {
  float foam = unit((streak - 0.62) * 16.0) * 0.55 + unit((down + 0.4 * streak - 0.85) * 5.0);
  foam = max(foam, unit((0.05 + 0.08 * streak - down) * 33.0));
  return vec4(mix(mix(water_hue.rgb, ice_hue.rgb, 0.25), vec3(1.0), min(foam, 1.0)), 0.94);
}

// Plates, each with its own sheen, pale cracks between them, and frost at the banks.
vec4 ice(vec4 plates, float bank) {
  float white = max(0.8 * unit((0.16 - plates.a) * 14.0), 0.9 * unit((0.1 + 0.22 * plates.r - bank) * 9.0));
  return vec4(mix(mix(ice_hue.rgb, water_hue.rgb, 0.06 + 0.36 * plates.b), vec3(1.0), white), 0.97);
}

void main() {
  float moving = bumps(readings.xy).r;
  vec4 fixed_noise = bumps(readings.zw);
  float bank = min(min(banks.x, banks.y), min(banks.z, banks.w));
  vec4 colour = mix(still_water(0.5 * (moving + fixed_noise.r), bank), falling_water(moving, banks.x), state.z);
  colour = mix(colour, ice(fixed_noise, bank), state.x);
  colour.rgb *= mix(sky_hue.rgb * 0.9, light_and_opacity.rgb, 0.3 + 0.7 * hard_sunlight(seen_and_past.xyz));
  pixel = vec4(through(veil, awaken(colour.rgb, seen_and_past.w)), 1.0) * colour.a * light_and_opacity.a;
}
