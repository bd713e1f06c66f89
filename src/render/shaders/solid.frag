in vec3 at;
in vec3 normal;
in vec4 colour;
flat in vec4 tint;
flat in vec2 glow_and_frost;
out vec4 pixel;

void main() {
  vec3 n = normalize(normal);
  vec3 paint = mix(colour.rgb, ice_hue.rgb, glow_and_frost.y * (0.5 + 0.4 * n.y));
  vec3 lit = weather(shade(paint, n, sunlight(at, n)), at);
  // What gives its own light keeps its colour, however faded the world is.
  lit = mix(lit, colour.rgb * max(colour.a, 1.0), min(colour.a, 1.0));
  pixel = vec4(mix(lit, tint.rgb, tint.a), 1.0);
}
