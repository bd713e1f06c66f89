uniform sampler2D picture;

in vec2 uv;
out vec4 pixel;

void main() {
  vec2 texel = 1.0 / vec2(textureSize(picture, 0));
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; ++i) sum += textureLod(picture, uv + (vec2(i & 1, i >> 1) - 0.5) * texel * 1.5, 0.0).rgb;
  pixel = vec4(sum * 0.23, 0.0);
}
