#include "render/pass.hpp"

namespace rephrased {

void Drawing::show(const Conditions& seen) const {
  gl.BufferData(GL_UNIFORM_BUFFER, sizeof seen, &seen, GL_STREAM_DRAW);
}

void Drawing::look(Role role, const glm::mat4& to_clip) const {
  Conditions seen = conditions.for_role(role);
  seen.to_clip = to_clip;
  show(seen);
}

void Drawing::set(Depth depth, bool is_two_sided) const {
  gl.set(GL_DEPTH_TEST, depth != Depth::ignored);
  gl.set(GL_BLEND, depth != Depth::written);
  gl.set(GL_CULL_FACE, !is_two_sided);
  gl.DepthMask(depth == Depth::written ? GL_TRUE : GL_FALSE);
  gl.DepthFunc(depth == Depth::hidden_only ? GL_GREATER : GL_LESS);
}

void Drawing::cover() const {
  set(Depth::ignored);
  gl.Disable(GL_BLEND);
  geometry.draw_unbuffered(3);
}

void Drawing::blend_over_scene() const {
  scene.draw_on();
  set(Depth::ignored);
  geometry.draw_unbuffered(3);
}

void Drawing::draw_on_screen() const {
  gl.BindFramebuffer(GL_FRAMEBUFFER, screen);
  gl.Viewport(0, 0, screen_size.width, screen_size.height);
}

void Drawing::read_colours() const {
  scene.copy_to(*colours);
  colours->read_as(Sampler::picture);
}

}  // namespace rephrased
