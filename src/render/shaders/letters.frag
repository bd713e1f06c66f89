uniform sampler2D atlas;

in vec2 uv;
in vec4 colour;
out vec4 pixel;

void main() { pixel = vec4(colour.rgb, 1.0) * colour.a * pow(texture(atlas, uv, -0.6).r, 0.8); }
