// For each shader that places the vertices of a mesh.
#include "air.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec3 life;  // Its own light; its sway; how far it sprouts.
layout(location = 4) in vec2 coat_place;
layout(location = 5) in float material_number;
layout(location = 6) in vec4 vertex_lamplight;
layout(location = 7) in mat4 transform;
layout(location = 11) in vec4 instance_tint;
layout(location = 12) in vec3 instance_look;  // Glow, frost and opacity.
layout(location = 13) in vec4 instance_marks;
layout(location = 14) in vec4 instance_flow;
layout(location = 15) in vec4 instance_lamplight;

vec3 baked_lamplight() { return (to_linear(vertex_lamplight.rgb) + to_linear(instance_lamplight.rgb)) * mix(1.4, 4.0, stars); }
vec3 at_rest() { return (transform * vec4(position, 1.0)).xyz; }
vec3 turned_normal() { return normalize(mat3(transform) * direction); }

// The wind sways what it can, and more once the world is awake. Grass parts round Sol, who is the first of the ripples.
// A wave presses the ground down, blows the grass flat, and brings up the flowers.
vec3 stirred(vec3 at, float past) {
  float awake = smoothstep(0.4, 0.8, mix(vividness.y, vividness.x, unit(-past * 0.6)));
  float gust = sin(seconds * 1.7 + at.x * 0.8 + at.z * 0.5) * (0.4 + 0.6 * awake + 0.4 * sin(seconds * 0.6 + at.z * 0.7));
  float press = crest.a * unit(1.0 - (past + 0.5) * (past + 0.5) * 0.7);
  vec3 from_sol = at - ripples[0].xyz;
  float parted = unit(1.0 - dot(from_sol, from_sol) * 2.4);
  at.xz += life.y * (vec2(-0.8, -0.6) * gust + (at.xz - wave.xz) / max(wave.w, 1.0) * press * 5.0 + from_sol.xz * parted * 16.0);
  at.y -= 0.09 * press * press + life.z * (1.0 - awake);
  return at;
}

// The marks are wet, dirty, old and charred.
vec3 marked_paint(vec3 normal) {
  vec3 colour = mix(paint.rgb, luma(paint.rgb) * vec3(1.04, 0.98, 0.88), 0.3 * instance_marks.z);
  colour = mix(colour, colour * colour * vec3(0.8, 0.95, 1.25), 0.7 * instance_marks.x);
  colour = mix(colour, vec3(0.42, 0.3, 0.2), 0.35 * instance_marks.y) * (1.0 - 0.75 * instance_marks.w);
  return mix(to_linear(colour), ice_hue.rgb, instance_look.y * (0.45 + 0.4 * normal.y));
}
