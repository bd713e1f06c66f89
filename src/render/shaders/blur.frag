uniform sampler2D picture;
uniform vec4 setting;  // The step between taps.

in vec2 uv;
out vec4 pixel;

// Nine texels of a bell curve, in five filtered taps.
void main() {
  pixel = textureLod(picture, uv, 0.0) * 0.227;
  for (float way = -1.0; way < 2.0; way += 2.0)
    pixel += textureLod(picture, uv + setting.xy * (1.385 * way), 0.0) * 0.316 + textureLod(picture, uv + setting.xy * (3.231 * way), 0.0) * 0.0705;
}
