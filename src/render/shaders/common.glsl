// Put before every shader. On a software rasteriser a uniform costs a pixel as much as ten sums, and both sides of
// every branch are run. So pixels read no uniforms, colours are finished at the vertices, and choices are #ifdef.
uniform sampler2DShadow shadows;
uniform sampler2D noise;

// Each from 0 to 1: small bumps, one to a unit; large ones; the sheen of plates of ice; the cracks between.
vec4 bumps(vec2 at) { return textureLod(noise, at / 16.0, 0.0); }

float unit(float value) { return clamp(value, 0.0, 1.0); }

float sunlight(vec3 seen) { return textureLod(shadows, seen, 0.0); }

// The wave's edge, given the metres outside it and its strength: dusk just ahead, a thread of light, a glow, and
// a second thread.
vec3 crested(vec3 colour, vec2 edge) {
#ifdef CALM
  return colour;
#endif
  float near = unit(1.0 - abs(edge.x) * 0.6);
  float inside = unit(0.5 - edge.x * 8.0);
  colour = mix(colour, mix(vec3(0.2, 0.17, 0.4), vec3(1.0, 0.8, 0.62), inside), near * near * edge.y * 0.6);
  float thread = unit(1.3 - abs(edge.x) * 12.0) + unit(0.55 - abs(edge.x + 0.75) * 11.0);
  return colour + thread * edge.y * vec3(1.0, 0.86, 0.55);
}
