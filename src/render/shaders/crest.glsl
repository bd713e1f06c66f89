// The wave's edge, given the metres outside it and its strength: dusk just ahead, a thread of light, a glow, and a second
// thread. `gain` is how bright the threads may be.
vec3 crested(vec3 colour, vec2 edge, float gain) {
  float near = unit(1.0 - abs(edge.x) * 0.6);
  float inside = unit(0.5 - edge.x * 8.0);
  colour = mix(colour, mix(vec3(0.1, 0.08, 0.3), vec3(1.0, 0.72, 0.5), inside), near * near * edge.y * 0.5);
  float thread = unit(1.3 - abs(edge.x) * 12.0) + unit(0.55 - abs(edge.x + 0.75) * 11.0);
  return colour + thread * edge.y * gain * vec3(1.0, 0.8, 0.45);
}
