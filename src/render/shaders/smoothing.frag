// Blends along each edge. It reads no uniform, and has as few taps as will find an edge's way.
uniform sampler2D picture;

in vec2 uv;
out vec4 pixel;

void main() {
  ivec2 last = textureSize(picture, 0) - 1;
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec4 here = texelFetch(picture, at, 0);
  vec4 right = texelFetch(picture, min(at + ivec2(1, 0), last), 0);
  vec4 above = texelFetch(picture, min(at + ivec2(0, 1), last), 0);
  // A step has a change both ways, and a level or upright edge only one: that needs less.
  float across = unit(abs(right.g - here.g) * 9.0 - 0.25);
  float upward = unit(abs(above.g - here.g) * 9.0 - 0.25);
  float both = 0.17 + 0.13 * across * upward;
  pixel = here + (right - here) * (across * both) + (above - here) * (upward * both);
}
