uniform sampler2DShadow shadows;

in vec3 lit;
in vec3 dim;
in vec3 seen;
out vec4 pixel;

void main() { pixel = vec4(mix(dim, lit, textureLod(shadows, seen, 0.0)), 1.0); }
