const vec3 up = vec3(0.0, 1.0, 0.0);

float unit(float value) { return clamp(value, 0.0, 1.0); }
float luma(vec3 colour) { return dot(colour, vec3(0.25, 0.62, 0.13)); }

// A gamma of two, each way, keeps a palette's colours as they were chosen.
vec3 to_linear(vec3 colour) { return colour * colour; }
vec3 to_gamma(vec3 colour) { return sqrt(max(colour, 0.0)); }
