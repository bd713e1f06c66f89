// What the renderer draws on and reads from: targets, the shadow map and grey textures.
#pragma once

#include "frame/frame.hpp"
#include "render/gl.hpp"

namespace rephrased {

// It stays bound to its sampler, whose unit is left active.
GlObject make_texture(const Gl& gl, Sampler sampler, GLint wrap);

// Colour and depth to draw on.
class Target {
public:
  Target() = default;
  // Throws GraphicsError if the card cannot make one like it.
  Target(const Gl& gl, Pixels size, int samples);

  Pixels size() const { return size_; }
  GLuint framebuffer() const { return framebuffer_.name(); }

  // Leaves the other bound.
  void copy_to(const Gl& gl, GLuint other, GLbitfield buffers) const;

  // One with samples is never filtered.
  void bind_as_picture(const Gl& gl, bool is_filtered) const;

private:
  Pixels size_;
  GLenum kind_ = GL_TEXTURE_2D;
  GlObject framebuffer_;
  GlObject colour_;
  GlObject depth_;
};

// Depth as the sun sees it.
class ShadowMap {
public:
  ShadowMap(const Gl& gl, int side);

  int side() const { return side_; }
  GLuint framebuffer() const { return framebuffer_.name(); }

  void bind_for_reading(const Gl& gl) const;

private:
  int side_;
  GlObject framebuffer_;
  GlObject depth_;
};

class GreyTexture {
public:
  GreyTexture(const Gl& gl, Sampler sampler);

  // Uploads only an image that it does not hold already.
  void show(const std::shared_ptr<const GreyImage>& image);

private:
  const Gl* gl_;
  Sampler sampler_;
  GlObject texture_;
  std::shared_ptr<const GreyImage> image_;
};

}  // namespace rephrased
