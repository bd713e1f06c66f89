// What passes draw on, and read from.
#pragma once

#include <glm/vec4.hpp>

#include "frame/image.hpp"
#include "render/gl.hpp"

namespace rephrased {

class Texture {
public:
  Texture() = default;
  // With no storage yet, and left bound to that sampler.
  Texture(const Gl& gl, Sampler sampler, GLint filter = GL_LINEAR, GLint wrap = GL_CLAMP_TO_EDGE);
  // With mipmaps.
  Texture(const Gl& gl, Sampler sampler, const Image& image);

  GLuint name() const { return name_.name(); }
  void bind(const Gl& gl, Sampler sampler) const;

private:
  GlObject name_;
};

class Target {
public:
  enum class Colours : std::uint8_t { none, bytes, floats };
  enum class Depths : std::uint8_t { none, unread, read, compared };
  struct Format {
    Colours colours = Colours::floats;
    Depths depths = Depths::none;
    int samples = 0;  // With any, it can only be copied, and not read.
  };

  // Throws GraphicsError if the card cannot make one like it.
  Target(const Gl& gl, Pixels size, Format format);

  Pixels size() const { return size_; }
  GLuint framebuffer() const { return framebuffer_.name(); }

  void draw_on() const;
  // Draws on it too.
  void clear(glm::vec4 colour) const;
  // Its colours, or else its depths.
  void read_as(Sampler sampler) const { texture_.bind(*gl_, sampler); }
  // Whichever of those the other is read for. They must be of one size.
  void copy_to(const Target& other) const;

private:
  void attach(GLenum attachment, GLenum storage, bool is_read);

  const Gl* gl_;
  Pixels size_;
  Format format_;
  GlObject framebuffer_;
  Texture texture_;
  std::vector<GlObject> renderbuffers_;
};

// Never less than a pixel.
Pixels divided(Pixels size, int by);

}  // namespace rephrased
