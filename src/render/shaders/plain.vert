flat out vec3 shade;

void main() {
  shade = sky_hue.rgb * vec3(0.42, 0.42, 0.62);
  gl_Position = to_clip * vec4(at_rest() - up * life.z, 1.0);
}
