out vec4 pixel;

void main() { pixel = vec4(sky_hue.rgb * vec3(0.42, 0.42, 0.62), 1.0); }
