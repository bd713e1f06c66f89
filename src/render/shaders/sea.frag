uniform sampler2D shore;

in vec3 at;
out vec4 pixel;

void main() {
  const vec3 up = vec3(0.0, 1.0, 0.0);
  float metres_out = 4.0 * texture(shore, (at.xz - shore_place.xy) / shore_place.zw).r;
  // Swell runs across the screen, so it reads as level lines.
  vec2 across = vec2(at.x + at.z, at.x - at.z);
  float swell = bumps(across * vec2(0.16, 0.5) + seconds * vec2(0.04, 0.06));
  float chop = bumps(across * vec2(0.7, 2.6) + vec2(seconds * 0.22, swell * 2.0));

  float depth = smoothstep(0.1, 3.6, metres_out + 0.8 * (swell - 0.5) * min(metres_out, 1.0));
  vec3 colour = mix(shoal_hue.rgb, sea_hue.rgb, depth) * (0.97 + 0.06 * swell);
  float glint = smoothstep(0.71, 0.73, chop * (0.42 + 0.5 * swell));
  colour = mix(colour, haze_hue.rgb, 0.38 * glint);

  // Foam clings to the shore, and rings of it drift in.
  float edge = metres_out + 0.14 * (chop - 0.5);
  float foam = 1.0 - smoothstep(0.0, 0.03, edge - 0.2 - 0.05 * sin(seconds * 1.2 + swell * 6.0));
  float ring = abs(fract(edge * 1.25 + seconds * 0.16) - 0.5);
  float width = 0.1 * (1.0 - edge / 1.7) * smoothstep(0.25, 0.6, swell + 0.3 * (chop - 0.5));
  foam = max(foam, 0.6 * smoothstep(0.0, 0.02, width - ring));
  colour = mix(colour, vec3(1.0), 0.88 * foam);
  pixel = vec4(weather(shade(colour, up, 0.35 + 0.65 * sunlight(at, up)), at), 1.0);
}
