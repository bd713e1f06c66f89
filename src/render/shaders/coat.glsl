// A model's own textures.
uniform sampler2D coat_colour;
uniform sampler2D coat_light;
uniform vec4 setting;  // Scales its light; and the opacity under which it is cut out.

in vec2 uv;

vec3 coat_or_discard() {
  vec4 colour = texture(coat_colour, uv);
  if (colour.a < setting.a) discard;
  return colour.rgb;
}
