in vec3 lit;
in vec3 dim;
in vec4 veil;
in vec4 seen_and_past;
out vec4 pixel;

void main() {
  vec3 colour = mix(dim, lit, sunlight(seen_and_past.xyz));
  pixel = vec4(through(veil, awaken(colour, seen_and_past.w)), 1.0);
}
