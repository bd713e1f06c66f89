out vec4 pixel;

void main() { pixel = vec4(0.12, 0.12, 0.3, 1.0); }
