void main() { gl_Position = to_clip * vec4(at_rest(), 1.0); }
