#include "render/target.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

Texture::Texture(const Gl& gl, Sampler sampler, GLint filter, GLint wrap)
    : name_(gl.GenTextures, gl.DeleteTextures) {
  bind(gl, sampler);
  for (const GLenum way : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    gl.TexParameteri(GL_TEXTURE_2D, way, filter);
  for (const GLenum way : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) gl.TexParameteri(GL_TEXTURE_2D, way, wrap);
}

Texture::Texture(const Gl& gl, Sampler sampler, const Image& image)
    : Texture(gl, sampler, image.is_blocky ? GL_NEAREST : GL_LINEAR,
              image.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE) {
  const bool is_grey = image.channels == 1;
  gl.PixelStorei(GL_UNPACK_ALIGNMENT, 1);
  gl.TexImage2D(GL_TEXTURE_2D, 0, is_grey ? GL_R8 : GL_RGBA8, image.size.width, image.size.height, 0,
                is_grey ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, image.values.data());
  // These two are only ever magnified.
  if (sampler == Sampler::noise || sampler == Sampler::shore) return;
  gl.GenerateMipmap(GL_TEXTURE_2D);
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void Texture::bind(const Gl& gl, Sampler sampler) const {
  gl.ActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(sampler));
  gl.BindTexture(GL_TEXTURE_2D, name());
}

void Target::attach(GLenum attachment, GLenum storage, bool is_read) {
  const Gl& gl = *gl_;
  if (!is_read) {
    const GLuint buffer = renderbuffers_.emplace_back(gl.GenRenderbuffers, gl.DeleteRenderbuffers).name();
    gl.BindRenderbuffer(GL_RENDERBUFFER, buffer);
    gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, format_.samples, storage, size_.width, size_.height);
    return gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  }
  const bool is_depth = attachment == GL_DEPTH_ATTACHMENT;
  texture_ =
      Texture(gl, Sampler::picture, is_depth && format_.depths == Depths::read ? GL_NEAREST : GL_LINEAR);
  const GLenum type = is_depth ? GL_UNSIGNED_INT : storage == GL_RGBA16F ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE;
  gl.TexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(storage), size_.width, size_.height, 0,
                is_depth ? GL_DEPTH_COMPONENT : GL_RGBA, type, nullptr);
  if (is_depth && format_.depths == Depths::compared)
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  gl.FramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture_.name(), 0);
}

Target::Target(const Gl& gl, Pixels size, Format format)
    : gl_(&gl), size_(size), format_(format), framebuffer_(gl.GenFramebuffers, gl.DeleteFramebuffers) {
  gl.GetError();  // Or an older one would be taken for this.
  gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer());
  if (format.colours == Colours::none) {
    const GLenum none = GL_NONE;
    gl.DrawBuffers(1, &none);
    gl.ReadBuffer(none);
  } else {
    attach(GL_COLOR_ATTACHMENT0, format.colours == Colours::floats ? GL_RGBA16F : GL_RGBA8,
           format.samples == 0);
  }
  if (format.depths != Depths::none)
    attach(GL_DEPTH_ATTACHMENT,
           format.depths == Depths::compared ? GL_DEPTH_COMPONENT16 : GL_DEPTH_COMPONENT24,
           format.depths != Depths::unread);
  if (gl.GetError() != GL_NO_ERROR || gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
    throw GraphicsError(
        fmt::format("the graphics card cannot draw a picture of {} x {}", size.width, size.height));
}

void Target::draw_on() const {
  gl_->BindFramebuffer(GL_FRAMEBUFFER, framebuffer());
  gl_->Viewport(0, 0, size_.width, size_.height);
}

void Target::clear(glm::vec4 colour) const {
  draw_on();
  if (format_.colours != Colours::none) gl_->ClearBufferfv(GL_COLOR, 0, &colour.r);
  gl_->DepthMask(GL_TRUE);
  if (format_.depths != Depths::none) gl_->Clear(GL_DEPTH_BUFFER_BIT);
}

void Target::copy_to(const Target& other) const {
  gl_->BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer());
  gl_->BindFramebuffer(GL_DRAW_FRAMEBUFFER, other.framebuffer());
  gl_->BlitFramebuffer(0, 0, size_.width, size_.height, 0, 0, size_.width, size_.height,
                       other.format_.colours == Colours::none ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT,
                       GL_NEAREST);
}

Pixels divided(Pixels size, int by) {
  return {std::max(size.width / by, 1), std::max(size.height / by, 1)};
}

}  // namespace rephrased
