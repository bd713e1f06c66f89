out vec3 lit;
out vec3 dim;
out vec4 veil;
out vec4 seen_and_past;

void main() {
  vec3 at = at_rest();
  float past = past_wave(at);
  vec3 n = normalize(mat3(transform) * direction);

  // The marks are wet, dirty, old and charred.
  vec3 colour = mix(paint.rgb, dot(paint.rgb, vec3(0.33)) * vec3(1.04, 0.98, 0.88), 0.3 * instance_marks.z);
  colour = mix(colour, colour * colour * vec3(0.8, 0.95, 1.25), 0.7 * instance_marks.x);
  colour = mix(colour, vec3(0.42, 0.3, 0.2), 0.35 * instance_marks.y) * (1.0 - 0.75 * instance_marks.w);
  colour = mix(colour, ice_hue.rgb, instance_look.y * (0.5 + 0.4 * n.y));

  seen_and_past = vec4(in_shadow_map(at, n), past);
  lit = colour * light_on(n, 1.0);
  dim = mix(lit, colour * light_on(n, 0.0), takes_shadow(seen_and_past.xyz));

  // What gives its own light keeps its colour, however faded the world is.
  float own = life.x * instance_look.x;
  veil = veiled(vec4(0.0, 0.0, 0.0, 1.0), shoal_hue.rgb, floor(exposure) * low_fog * smoothstep(0.6, -1.0, at.y));
  veil = veiled(veil, paint.rgb * max(own, 1.0), min(own, 1.0));
  veil = veiled(mist(veil, at), instance_tint.rgb, instance_tint.a);
  gl_Position = to_clip * vec4(stirred(at, past), 1.0);
}
