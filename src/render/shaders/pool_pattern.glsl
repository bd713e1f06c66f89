// Each of these gives how pale a pool is, from 0 for deep through 1 for ice to a little more for foam.
#include "noise.glsl"

in vec4 banks;
in vec4 readings;
in vec4 current;
in vec4 state;

float still_water(float ripple, float bank, float lines) {
  float tone = lines * (0.22 * unit(1.0 - bank * 2.0) + 0.3 * unit(2.0 - abs(ripple - 0.5) * 70.0) * (1.0 - state.w));
  // Stopped water sets like glass, with a slanting sheen.
  tone += state.y * (0.2 + 0.35 * unit((abs(fract(current.w) - 0.5) - 0.36) * 25.0));
  // Arrowheads of foam ride a current.
  float arrow = abs(fract(current.x + abs(current.y) * 0.9 + ripple * 0.15) - 0.5);
  float foam = max(current.z * unit((0.07 - 0.22 * abs(current.y) - arrow) * 50.0), unit((0.17 * ripple + 0.06 - 0.1 * state.w - bank) * 22.0));
  return max(tone, foam * 1.1);
}

float falling_water(float streak, float down) {
  float foam = smoothstep(0.42, 0.72, streak) * unit(down * 9.0) * 0.7 + unit((down + 0.5 * streak - 0.8) * 3.0);
  return 1.1 * unit(foam + 0.25 * unit(down * 6.0));
}

// Plates, each with its own sheen, pale cracks between them, and frost at the banks.
float ice(vec4 plates, float bank) {
  return mix(0.5 + 0.36 * plates.b, 1.12, max(unit((0.12 - plates.a) * 16.0), unit((0.1 + 0.22 * plates.r - bank) * 9.0)));
}

// `lines` draws in the ripples, where nothing else would show them.
float paleness(float lines) {
  float moving = bumps(readings.xy).r;
  vec4 fixed_noise = bumps(readings.zw);
  float bank = min(min(banks.x, banks.y), min(banks.z, banks.w));
  float tone = mix(still_water(0.5 * (moving + fixed_noise.r), bank, lines), falling_water(moving, banks.x), state.z);
  return mix(tone, ice(fixed_noise, bank), state.x);
}

// A fall thins out at its foot.
float pool_cover() { return 1.0 - state.z * unit(banks.x * 4.0 - 3.0); }
