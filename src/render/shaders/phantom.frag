in vec4 colour;
in float band;
out vec4 pixel;

void main() { pixel = vec4(colour.rgb, 1.0) * unit(colour.a * (0.88 + 0.48 * abs(fract(band) - 0.5))); }
