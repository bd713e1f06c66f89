// OpenGL 3.3 core. All that low quality uses, GLES 3.0 also has. Only this folder includes it.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <SDL3/SDL_opengl.h>

#include <string_view>
#include <utility>

#include "render/graphics.hpp"

// clang-format off
#define REPHRASED_GL_FUNCTIONS(F)                                                                          \
  F(ActiveTexture) F(AttachShader) F(BindBuffer) F(BindBufferBase) F(BindFramebuffer) F(BindRenderbuffer)  \
  F(BindTexture) F(BindVertexArray) F(BlendFunc) F(BlitFramebuffer) F(BufferData)                          \
  F(CheckFramebufferStatus) F(Clear) F(ClearColor) F(CompileShader) F(CreateProgram) F(CreateShader)       \
  F(CullFace) F(DeleteBuffers) F(DeleteFramebuffers) F(DeleteRenderbuffers) F(DeleteShader)                \
  F(DeleteTextures) F(DeleteVertexArrays) F(DepthFunc) F(DepthMask) F(Disable) F(DrawArrays)               \
  F(DrawArraysInstanced) F(DrawBuffers) F(Enable) F(EnableVertexAttribArray) F(FramebufferRenderbuffer)    \
  F(Finish) F(FramebufferTexture2D) F(GenBuffers) F(GenFramebuffers) F(GenRenderbuffers) F(GenTextures)              \
  F(GenVertexArrays) F(GenerateMipmap) F(GetProgramInfoLog) F(GetProgramiv) F(GetShaderInfoLog)  \
  F(GetShaderiv) F(GetString) F(GetUniformLocation) F(LinkProgram) F(PixelStorei) F(ReadBuffer) F(ReadPixels)                          \
  F(RenderbufferStorageMultisample) F(ShaderSource) F(TexImage2D) F(TexParameteri) F(Uniform1i)            \
  F(TexImage2DMultisample) F(UseProgram) F(VertexAttribDivisor) F(VertexAttribPointer) F(Viewport)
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
enum class Sampler : GLint { shadows, noise, shore, atlas, picture };

// Links two files of shaders/, each after common.glsl, with each of `choices` that is not empty defined as 1.
// It lasts as long as the context.
GLuint link_program(const Gl& gl, std::string_view vertex_file, std::string_view fragment_file,
                    std::initializer_list<std::string_view> choices);

}  // namespace rephrased
