#ifdef SAMPLED
uniform sampler2DMS picture;
#else
uniform sampler2D picture;
#endif

in vec2 uv;
out vec4 pixel;

void main() {
#ifdef SAMPLED
  // Averaging on the way to the screen saves a pass over it.
  ivec2 at = ivec2(gl_FragCoord.xy);
  pixel = 0.25 * (texelFetch(picture, at, 0) + texelFetch(picture, at, 1) + texelFetch(picture, at, 2) + texelFetch(picture, at, 3));
#else
  pixel = textureLod(picture, uv, 0.0);
#endif
}
