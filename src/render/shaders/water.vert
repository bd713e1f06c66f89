out vec4 banks;     // Metres to each; for a fall, the first is how far down it is.
out vec4 readings;  // Where to read the noise that moves, and the noise that does not.
out vec4 current;   // How far along it and across it; its strength; and where a sheen lies.
out vec4 state;     // Frozen, held still, falling, and a side.
out vec4 deep;      // With the opacity.
out vec3 pale;
out vec3 seen;
out vec2 edge;

void main() {
  vec3 at = at_rest();
  vec3 n = normalize(mat3(transform) * direction);
  float time = instance_flow.w;
  float falling = instance_look.x;
  float side = step(n.y, 0.9);
  vec2 carried = at.xz - instance_flow.xy * time * 1.2;
  vec2 face = vec2(at.x + at.z, at.y);

  banks = vec4(0.5 + position.z, 0.5 - position.x, 0.5 - position.z, 0.5 + position.x) + (1.0 - instance_marks);
  banks = mix(banks, vec4(-position.y, 1.0, 1.0, 1.0), side);
  readings.xy = mix(carried * vec2(1.7, 1.2) - vec2(0.0, time * 0.25), face * vec2(6.0, 0.7) + vec2(0.0, time * 2.6), falling);
  readings.zw = mix(mix(carried * 1.4 + time * 0.2, at.xz * 1.3, step(0.5, instance_look.y)), face * vec2(3.0, 0.8), side);
  current = vec4(dot(carried, instance_flow.xy), dot(position.xz, instance_flow.yx), length(instance_flow.xy) * (1.0 - side), face.x * 0.8);
  state = vec4(instance_look.y, instance_flow.z, falling, side);

  float past = past_wave(at);
  vec3 light = light_on(normalize(n + up * 2.0), 1.0);
  vec4 veil = veiled(mist(clear_air, at), instance_tint.rgb, instance_tint.a);
  deep = vec4(weathered(water_hue.rgb * light, past, veil), instance_look.z);
  pale = weathered(ice_hue.rgb * light, past, veil);
  seen = in_shadow_map(at, n);
  edge = vec2(past, crest.a);
  gl_Position = to_clip * vec4(stirred(at, past), 1.0);
}
