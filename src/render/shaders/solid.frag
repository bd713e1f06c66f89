in vec3 lit;
#ifndef FLAT
in vec2 edge;
#endif
#if !defined(FLAT) && !defined(EVEN)
in vec3 dim;
in vec3 seen;
#endif
out vec4 pixel;

void main() {
#if defined(FLAT)
  pixel = vec4(lit, 1.0);
#elif defined(EVEN)
  pixel = vec4(crested(lit, edge), 1.0);
#elif defined(SOFT)
  const vec3 tap = vec3(0.8, 0.8, 0.0) / 2048.0;
  float sun = 0.5 * (sunlight(seen + tap) + sunlight(seen - tap));
  pixel = vec4(crested(mix(dim, lit, sun), edge), 1.0);
#else
  pixel = vec4(crested(mix(dim, lit, sunlight(seen)), edge), 1.0);
#endif
}
