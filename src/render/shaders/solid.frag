in vec3 at;
in vec3 normal;
in vec4 colour;
flat in vec4 tint;
flat in vec3 glow_frost_opacity;
flat in vec4 marks;  // Wet, dirty, old and charred.
out vec4 pixel;

void main() {
  vec3 n = normalize(normal);
  vec3 paint = mix(colour.rgb, vec3(dot(colour.rgb, vec3(0.33))) * vec3(1.04, 0.98, 0.88), 0.3 * marks.z);
  paint = mix(paint, paint * paint * vec3(0.8, 0.95, 1.25), 0.7 * marks.x);
  paint = mix(paint, vec3(0.42, 0.3, 0.2), 0.35 * marks.y);
  paint *= 1.0 - 0.75 * marks.w;
  paint = mix(paint, ice_hue.rgb, glow_frost_opacity.y * (0.5 + 0.4 * n.y));
  vec3 lit = weather(shade(paint, n, sunlight(at, n)), at);
  // What gives its own light keeps its colour, however faded the world is.
  lit = mix(lit, colour.rgb * max(colour.a, 1.0), min(colour.a, 1.0));
  pixel = vec4(mix(lit, tint.rgb, tint.a), 1.0);
}
