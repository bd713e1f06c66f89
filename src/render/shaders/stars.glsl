// At most one to each square of the plane, of its own size and pulse.
float star(vec2 at, float time) {
  vec2 luck = fract(floor(at) * vec2(0.1731, 0.3147) + 0.17);
  luck = fract(luck * (dot(luck, luck.yx + 17.3) + 9.0));
  vec2 away = fract(at) - 0.15 - 0.7 * luck;
  float size = fract(luck.x * 37.0);
  return unit(size * size * size * 3.0 - dot(away, away) * 1400.0) * (0.6 + 0.8 * abs(fract(time * 0.2 + luck.y * 9.0) - 0.5));
}
