uniform sampler2D picture;

in vec2 uv;
out vec4 pixel;

void main() { pixel = textureLod(picture, uv, 0.0); }
