// Put before each shader that places the vertices of a mesh.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec3 life;  // Its own light; its sway; how far it sprouts.
layout(location = 4) in mat4 transform;
layout(location = 8) in vec4 instance_tint;
layout(location = 9) in vec3 instance_look;  // Glow, frost and opacity.
layout(location = 10) in vec4 instance_marks;
layout(location = 11) in vec4 instance_flow;

vec3 at_rest() { return (transform * vec4(position, 1.0)).xyz; }

// The wind sways what it can. A wave presses the ground down, blows the grass flat, and brings up the flowers.
vec3 stirred(vec3 at, float past) {
  float gust = sin(seconds * 1.7 + at.x * 0.8 + at.z * 0.5) * (1.0 + 0.4 * sin(seconds * 0.6 + at.z * 0.7));
  float press = crest.a * unit(1.0 - (past + 0.5) * (past + 0.5) * 0.7);
  at.xz += life.y * (vec2(-0.8, -0.6) * gust + (at.xz - wave.xz) / max(wave.w, 1.0) * press * 5.0);
  float awake = mix(vividness.y, vividness.x, unit(-past * 0.6));
  at.y -= 0.09 * press * press + life.z * (1.0 - smoothstep(0.4, 0.8, awake));
  return at;
}
