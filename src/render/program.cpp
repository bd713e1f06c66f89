#include "render/program.hpp"

#include <array>

#include "base/text.hpp"
#include "render/shader_text.hpp"

namespace rephrased {
namespace {

constexpr GLsizei longest_log = 2048;

void attach_shader(const Gl& gl, GLuint program, GLenum stage, std::string_view file) {
  const std::string source = shader_text(file, Dialect::desktop);
  const char* text = source.c_str();
  const GLuint shader = gl.CreateShader(stage);
  gl.ShaderSource(shader, 1, &text, nullptr);
  gl.CompileShader(shader);
  GLint compiled = 0;
  gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == 0) {
    std::array<char, longest_log> log{};
    gl.GetShaderInfoLog(shader, longest_log, nullptr, log.data());
    throw GraphicsError(fmt::format("the graphics driver refused {}: {}", file, log.data()));
  }
  gl.AttachShader(program, shader);
  gl.DeleteShader(shader);
}

}  // namespace

Program::Program(const Gl& gl, std::string_view vertex_file, std::string_view fragment_file)
    : gl_(gl), name_(gl.CreateProgram()) {
  attach_shader(gl, name_, GL_VERTEX_SHADER, vertex_file);
  attach_shader(gl, name_, GL_FRAGMENT_SHADER, fragment_file);
  gl.LinkProgram(name_);
  GLint linked = 0;
  gl.GetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == 0) {
    std::array<char, longest_log> log{};
    gl.GetProgramInfoLog(name_, longest_log, nullptr, log.data());
    throw GraphicsError(fmt::format("the graphics driver cannot link {}: {}", fragment_file, log.data()));
  }
  use();
  for (const auto& [unit, sampler] : magic_enum::enum_entries<Sampler>())
    gl.Uniform1i(gl.GetUniformLocation(name_, std::string(sampler).c_str()), static_cast<GLint>(unit));
  setting_ = gl.GetUniformLocation(name_, "setting");
}

void Program::use(glm::vec4 setting) const {
  use();
  gl_.Uniform4fv(setting_, 1, &setting.x);
}

}  // namespace rephrased
