// What is seen through: faint in its middle, and bright where it turns away from the eye.
in vec3 at;
in vec3 normal;
in vec4 colour;
flat in vec4 tint;
flat in vec3 glow_frost_opacity;
out vec4 pixel;

void main() {
  vec3 n = normalize(normal);
  float edge = 1.0 - abs(dot(n, normalize(eye - at)));
  float bands = 0.5 + 0.5 * sin(at.y * 26.0 - seconds * 3.0);
  vec3 paint = mix(shade(colour.rgb, n, 1.0), colour.rgb, min(colour.a, 1.0));
  paint = mix(mix(paint, vec3(1.0), 0.12 + 0.5 * edge * edge), tint.rgb, tint.a);
  float alpha = min(glow_frost_opacity.z * (0.42 + 0.4 * edge + 0.12 * bands), 1.0);
  pixel = vec4(paint, 1.0) * alpha;
}
