#include "mesh.glsl"

centroid out vec3 place;
out vec3 grain_place;  // It goes with the thing, but turf and sand are one sheet.
centroid out vec3 facing;
centroid out vec3 albedo;
centroid out vec3 own_light;
centroid out vec3 lamplight;
out vec2 uv;
flat out vec4 tint;
flat out vec3 state;  // Frost, wetness and glow.
flat out int material;

void main() {
  vec3 at = at_rest();
  place = stirred(at, past_wave(at));
  grain_place = material_number > 6.5 ? at : position;
  facing = turned_normal();
  float own = life.x * instance_look.x;
  albedo = marked_paint(facing) * (1.0 - 0.8 * min(own, 1.0));
  own_light = to_linear(paint.rgb) * own * (0.6 + 1.3 * min(own, 1.5));
  lamplight = baked_lamplight();
  uv = coat_place;
  tint = vec4(to_linear(instance_tint.rgb), instance_tint.a);
  state = vec3(instance_look.y, instance_marks.x, instance_look.x);
  material = int(material_number + 0.5);
  gl_Position = to_clip * vec4(place, 1.0);
}
