uniform sampler2D picture;
uniform vec4 setting;  // The brightness that is kept back.

in vec2 uv;
out vec4 pixel;

vec3 bright_at(vec2 aside) {
  vec3 colour = min(textureLod(picture, uv + aside / vec2(textureSize(picture, 0)), 0.0).rgb, 12.0);
  float peak = max(max(colour.r, colour.g), max(colour.b, 1e-4));
  return colour * (max(peak - setting.x, 0.0) / peak);
}

void main() {
  pixel = vec4((bright_at(vec2(0.0)) * 4.0 + bright_at(vec2(1.0, 1.0)) + bright_at(vec2(-1.0, 1.0)) + bright_at(vec2(1.0, -1.0)) + bright_at(vec2(-1.0))) / 8.0, 1.0);
}
