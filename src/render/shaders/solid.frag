#include "solid.glsl"

void main() { shade(vec3(1.0), vec3(0.0)); }
