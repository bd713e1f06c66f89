uniform sampler2D shore;

in vec4 shore_and_noise;
in vec3 deep;
in vec3 shallow;
in vec4 edge_time_clear;
out vec4 pixel;

void main() {
  vec2 out_and_sun = textureLod(shore, shore_and_noise.xy, 0.0).rg;
  float metres_out = 4.0 * out_and_sun.x;
  vec2 chop = bumps(shore_and_noise.zw).rg;
  float depth = unit(metres_out * (0.22 + 0.16 * chop.g));
  vec3 colour = mix(shallow, deep, depth * (2.0 - depth));

  // The sky lies on open water in long patches, with glints among them.
  float sky = 0.07 * unit(chop.g * 40.0 - 25.0) + 0.3 * unit(chop.r * chop.g * 50.0 - 30.0);

  // Foam clings to the shore, and rings of it drift in.
  float edge = metres_out + 0.16 * chop.r;
  float ring = (0.11 - edge * 0.06) * unit(chop.g * 4.0 - 1.2) - abs(fract(edge * 1.25 + edge_time_clear.z * 0.16) - 0.5);
  float foam = max(unit((0.2 + 0.16 * chop.g - edge) * 35.0), unit(ring * 14.0) * 0.7);
  colour = mix(colour, vec3(1.0, 0.98, 0.96), max(foam * (0.15 + 0.72 * edge_time_clear.w), sky * depth));
  colour *= 1.0 - vec3(0.2, 0.18, 0.1) * edge_time_clear.w * (1.0 - out_and_sun.y);
  pixel = vec4(crested(colour, edge_time_clear.xy), 1.0);
}
