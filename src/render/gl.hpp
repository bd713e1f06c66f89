// The part of OpenGL 3.3 core that WebGL 2 also has. Only this folder includes it.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <SDL3/SDL_opengl.h>

#include <utility>

#include "render/graphics.hpp"

// clang-format off
#define REPHRASED_GL_FUNCTIONS(F)                                                                         \
  F(ActiveTexture) F(AttachShader) F(BindBuffer) F(BindBufferBase) F(BindFramebuffer)                     \
  F(BindRenderbuffer) F(BindTexture) F(BindVertexArray) F(BlendFunc) F(BlitFramebuffer) F(BufferData)     \
  F(CheckFramebufferStatus) F(Clear) F(ClearBufferfv) F(CompileShader) F(CreateProgram) F(CreateShader)   \
  F(DeleteBuffers) F(DeleteFramebuffers) F(DeleteProgram) F(DeleteRenderbuffers) F(DeleteShader)          \
  F(DeleteTextures) F(DeleteVertexArrays) F(DepthFunc) F(DepthMask) F(Disable) F(DrawArrays)              \
  F(DrawBuffers) F(DrawElementsInstanced) F(Enable) F(EnableVertexAttribArray) F(Finish)                  \
  F(FramebufferRenderbuffer) F(FramebufferTexture2D) F(FrontFace) F(GenBuffers) F(GenFramebuffers)        \
  F(GenRenderbuffers) F(GenTextures) F(GenVertexArrays) F(GenerateMipmap) F(GetError)                     \
  F(GetProgramInfoLog) F(GetProgramiv) F(GetShaderInfoLog) F(GetShaderiv) F(GetString)                    \
  F(GetUniformLocation) F(LinkProgram) F(PixelStorei) F(ReadBuffer) F(ReadPixels)                         \
  F(RenderbufferStorageMultisample) F(ShaderSource) F(TexImage2D) F(TexParameteri) F(Uniform1i)           \
  F(Uniform4fv) F(UseProgram) F(VertexAttribDivisor) F(VertexAttribPointer) F(Viewport)
// clang-format on

namespace rephrased {

struct Gl {
  // Throws GraphicsError if a function is missing.
  explicit Gl(GlLoader load);

#define REPHRASED_GL_MEMBER(name) \
  decltype(&gl##name) name = nullptr;  // NOLINT(bugprone-macro-parentheses): a name.
  REPHRASED_GL_FUNCTIONS(REPHRASED_GL_MEMBER)
#undef REPHRASED_GL_MEMBER

  void set(GLenum capability, bool on) const {
    (on ? Enable : Disable)(capability);
  }
};

// Owns one buffer, texture or the like.
class GlObject {
public:
  using Make = decltype(&glGenBuffers);
  using Free = decltype(&glDeleteBuffers);

  GlObject() = default;
  GlObject(Make make, Free free) : free_(free) { make(1, &name_); }
  GlObject(GlObject&& other) noexcept { *this = std::move(other); }
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(name_, other.name_);
    std::swap(free_, other.free_);
    return *this;
  }
  ~GlObject() {
    if (free_ != nullptr) free_(1, &name_);
  }

  GLuint name() const { return name_; }

private:
  GLuint name_ = 0;
  Free free_ = nullptr;
};

// The texture units that shaders read, by the names of their samplers.
enum class Sampler : std::uint8_t {
  shadows,
  noise,
  shore,
  atlas,
  picture,
  depth,
  bounce,
  reflection,
  bloom,
  coat_colour,
  coat_light
};

}  // namespace rephrased
