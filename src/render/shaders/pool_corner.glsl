// What a pool's pattern needs at each corner.
#include "mesh.glsl"

out vec4 banks;     // Metres to each; for a fall, the first is how far down it is.
out vec4 readings;  // Where to read the noise that moves, and the noise that does not.
out vec4 current;   // How far along it and across it; its strength; and where a sheen lies.
out vec4 state;     // Frozen, held still, falling, and a side.

void lay_out_pool(vec3 at, vec3 normal) {
  float time = instance_flow.w;
  float falling = instance_look.x;
  float side = step(normal.y, 0.9);
  vec2 carried = at.xz - instance_flow.xy * time * 1.2;
  vec2 face = vec2(at.x + at.z, at.y);
  banks = vec4(0.5 + position.z, 0.5 - position.x, 0.5 - position.z, 0.5 + position.x) + (1.0 - instance_marks);
  banks = mix(banks, vec4(-position.y, 1.0, 1.0, 1.0), side);
  readings.xy = mix(carried * vec2(1.7, 1.2) - vec2(0.0, time * 0.25), face * vec2(9.0, 0.9) + vec2(0.0, time * 2.6), falling);
  readings.zw = mix(mix(carried * 1.4 + time * 0.2, at.xz * 1.3, step(0.5, instance_look.y)), face * vec2(3.0, 0.8), side);
  current = vec4(dot(carried, instance_flow.xy), dot(position.xz, instance_flow.yx), length(instance_flow.xy) * (1.0 - side), face.x * 0.8);
  state = vec4(instance_look.y, instance_flow.z, falling, side);
}
