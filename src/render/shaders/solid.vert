// FLAT is shadowed only at its corners, since small triangles waste most of the pixels that they shade.
// So is EVEN, but the wave's edge is sharp on it.
out vec3 lit;
#ifndef FLAT
out vec2 edge;
#endif
#if !defined(FLAT) && !defined(EVEN)
out vec3 dim;
out vec3 seen;
#endif

void main() {
  vec3 at = at_rest();
  float past = past_wave(at);
  vec3 n = normalize(mat3(transform) * direction);

  // The marks are wet, dirty, old and charred.
  vec3 colour = mix(paint.rgb, dot(paint.rgb, vec3(0.33)) * vec3(1.04, 0.98, 0.88), 0.3 * instance_marks.z);
  colour = mix(colour, colour * colour * vec3(0.8, 0.95, 1.25), 0.7 * instance_marks.x);
  colour = mix(colour, vec3(0.42, 0.3, 0.2), 0.35 * instance_marks.y) * (1.0 - 0.75 * instance_marks.w);
  colour = mix(colour, ice_hue.rgb, instance_look.y * (0.5 + 0.4 * n.y));

  // What gives its own light keeps its colour, however faded the world is.
  float own = life.x * instance_look.x;
  vec4 veil = veiled(clear_air, shoal_hue.rgb, floor(exposure) * low_fog * smoothstep(0.6, -1.0, at.y));
  veil = veiled(veil, paint.rgb * max(own, 1.0), min(own, 1.0));
  veil = veiled(mist(veil, at), instance_tint.rgb, instance_tint.a);

#if defined(FLAT) || defined(EVEN)
  lit = weathered(colour * light_on(n, sunlight(in_shadow_map(at + n * 0.05, n))), past, veil);
#else
  lit = weathered(colour * light_on(n, 1.0), past, veil);
  dim = weathered(colour * light_on(n, 0.0), past, veil);
  seen = in_shadow_map(at, n);
#endif
#ifdef FLAT
  lit = crested(lit, vec2(past, crest.a * 0.7));
#else
  edge = vec2(past, crest.a);
#endif
  gl_Position = to_clip * vec4(stirred(at, past), 1.0);
}
