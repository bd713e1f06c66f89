#include "render/surfaces.hpp"

#include "base/text.hpp"

namespace rephrased {
namespace {

void select_unit(const Gl& gl, Sampler sampler) {
  gl.ActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(sampler));
}

void require_complete(const Gl& gl, Pixels size) {
  if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
  throw GraphicsError(
      fmt::format("the graphics card cannot draw a picture of {} x {}", size.width, size.height));
}

}  // namespace

GlObject make_texture(const Gl& gl, Sampler sampler, GLint wrap) {
  GlObject texture(gl.GenTextures, gl.DeleteTextures);
  select_unit(gl, sampler);
  gl.BindTexture(GL_TEXTURE_2D, texture.name());
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
  return texture;
}

Target::Target(const Gl& gl, Pixels size, int samples)
    : size_(size),
      kind_(samples > 0 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D),
      framebuffer_(gl.GenFramebuffers, gl.DeleteFramebuffers),
      depth_(gl.GenRenderbuffers, gl.DeleteRenderbuffers) {
  gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer());
  if (samples > 0) {
    colour_ = GlObject(gl.GenTextures, gl.DeleteTextures);
    gl.BindTexture(kind_, colour_.name());
    gl.TexImage2DMultisample(kind_, samples, GL_RGBA8, size.width, size.height, GL_TRUE);
  } else {
    colour_ = make_texture(gl, Sampler::picture, GL_CLAMP_TO_EDGE);
    gl.TexImage2D(kind_, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  }
  gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, kind_, colour_.name(), 0);
  gl.BindRenderbuffer(GL_RENDERBUFFER, depth_.name());
  gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, GL_DEPTH_COMPONENT24, size.width, size.height);
  gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_.name());
  require_complete(gl, size);
}

void Target::copy_to(const Gl& gl, GLuint other, GLbitfield buffers) const {
  gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer());
  gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, other);
  gl.BlitFramebuffer(0, 0, size_.width, size_.height, 0, 0, size_.width, size_.height, buffers, GL_NEAREST);
  gl.BindFramebuffer(GL_FRAMEBUFFER, other);
}

void Target::bind_as_picture(const Gl& gl, bool is_filtered) const {
  select_unit(gl, Sampler::picture);
  gl.BindTexture(kind_, colour_.name());
  if (kind_ != GL_TEXTURE_2D) return;
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    gl.TexParameteri(GL_TEXTURE_2D, filter, is_filtered ? GL_LINEAR : GL_NEAREST);
}

ShadowMap::ShadowMap(const Gl& gl, int side)
    : side_(side),
      framebuffer_(gl.GenFramebuffers, gl.DeleteFramebuffers),
      depth_(make_texture(gl, Sampler::shadows, GL_CLAMP_TO_EDGE)) {
  gl.TexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT,
                nullptr);
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer());
  gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_.name(), 0);
  const GLenum none = GL_NONE;
  gl.DrawBuffers(1, &none);
  gl.ReadBuffer(none);
  require_complete(gl, {side, side});
}

void ShadowMap::bind_for_reading(const Gl& gl) const {
  select_unit(gl, Sampler::shadows);
  gl.BindTexture(GL_TEXTURE_2D, depth_.name());
}

GreyTexture::GreyTexture(const Gl& gl, Sampler sampler)
    : gl_(&gl), sampler_(sampler), texture_(make_texture(gl, sampler, GL_CLAMP_TO_EDGE)) {}

void GreyTexture::show(const std::shared_ptr<const GreyImage>& image) {
  if (!image || image == image_) return;
  image_ = image;
  select_unit(*gl_, sampler_);
  gl_->PixelStorei(GL_UNPACK_ALIGNMENT, 1);
  // A software rasteriser filters four channels faster than two.
  gl_->TexImage2D(GL_TEXTURE_2D, 0, image->channels == 1 ? GL_R8 : GL_RGBA8, image->size.width,
                  image->size.height, 0, image->channels == 1 ? GL_RED : GL_RG, GL_UNSIGNED_BYTE,
                  image->values.data());
  if (sampler_ != Sampler::atlas) return;
  gl_->GenerateMipmap(GL_TEXTURE_2D);  // Letters are shown at many sizes.
  gl_->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

}  // namespace rephrased
