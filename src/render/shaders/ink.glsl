in vec2 uv;
in vec4 colour;
flat in int kind;
out vec4 pixel;

// As in Ink::Kind.
const int crisp = 0;
const int light = 2;
const int spot = 3;

float ink_opacity() {
  float inside = 1.0 - length(uv);
  float per_pixel = max(length(vec2(dFdx(inside), dFdy(inside))), 1e-4);
  float soft = max(inside, 0.0);
  float cover = soft * soft * (3.0 - 2.0 * soft);
  if (kind == light) cover *= 0.35 + 0.65 * soft;
  float sharp = unit(inside / per_pixel + 0.25);
  if (kind == crisp) cover = sharp;
  if (kind == spot) cover = 0.67 + 0.33 * sharp;
  return unit(colour.a * cover);  // Samples at an edge may lie outside the triangle.
}
