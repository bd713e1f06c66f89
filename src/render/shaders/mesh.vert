layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in vec4 paint;
layout(location = 3) in float own_light;
layout(location = 4) in float sway;
layout(location = 5) in mat4 transform;
layout(location = 9) in vec4 instance_tint;
layout(location = 10) in vec3 instance_look;
layout(location = 11) in vec4 instance_marks;
layout(location = 12) in vec4 instance_flow;

out vec3 at;
out vec3 local;
out vec3 normal;
out vec4 colour;  // Its alpha is how much of it is its own light.
flat out vec4 tint;
flat out vec3 glow_frost_opacity;
flat out vec4 marks;
flat out vec4 flow;

void main() {
  at = (transform * vec4(position, 1.0)).xyz;
  float gust = sin(seconds * 1.7 + at.x * 0.8 + at.z * 0.5) + 0.4 * sin(seconds * 3.1 + at.z * 1.9 + at.y);
  at.xz += vec2(-0.8, -0.6) * gust * sway;
  local = position;
  normal = mat3(transform) * direction;
  colour = vec4(paint.rgb, own_light * instance_look.x);
  tint = instance_tint;
  glow_frost_opacity = instance_look;
  marks = instance_marks;
  flow = instance_flow;
  gl_Position = to_clip * vec4(at, 1.0);
}
