uniform sampler2D noise;

// Each from 0 to 1: small bumps, one to a unit; large ones; the sheen of plates; the cracks between them.
vec4 bumps(vec2 at) { return textureLod(noise, at / 16.0, 0.0); }

// From 0 to 1, and unlike for pixels that are side by side.
float scatter(vec2 pixel) { return fract(52.98 * fract(dot(pixel, vec2(0.06711, 0.00584)))); }
