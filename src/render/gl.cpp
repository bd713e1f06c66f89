#include "render/gl.hpp"

#include <algorithm>
#include <shader_sources.hpp>
#include <string>

#include "base/text.hpp"

namespace rephrased {
namespace {

constexpr GLsizei longest_log = 2048;

template <class Function>
void find_function(GlLoader load, const char* name, Function& function) {
  function = reinterpret_cast<Function>(load(name));
  if (function == nullptr) throw GraphicsError(fmt::format("the graphics driver lacks {}", name));
}

std::string_view shader_source(std::string_view file) {
  return std::ranges::find(shader_sources, file, [](const auto& entry) { return entry.first; })->second;
}

void attach_shader(const Gl& gl, GLuint program, GLenum stage, std::string_view file,
                   const std::string& head) {
  const bool places_meshes =
      stage == GL_VERTEX_SHADER && shader_source(file).find("at_rest()") != std::string_view::npos;
  const std::string source =
      fmt::format("{}{}{}{}#line 1\n{}", head, shader_source("common.glsl"),
                  stage == GL_VERTEX_SHADER ? shader_source("weather.glsl") : "",
                  places_meshes ? shader_source("instance.glsl") : "", shader_source(file));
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

Gl::Gl(GlLoader load) {
#define REPHRASED_GL_FIND(name) find_function(load, "gl" #name, name);
  REPHRASED_GL_FUNCTIONS(REPHRASED_GL_FIND)
#undef REPHRASED_GL_FIND
}

GLuint link_program(const Gl& gl, std::string_view vertex_file, std::string_view fragment_file,
                    std::initializer_list<std::string_view> choices) {
  std::string head = "#version 330 core\n";
  for (const std::string_view choice : choices) {
    if (!choice.empty()) head += fmt::format("#define {} 1\n", choice);
  }
  const GLuint program = gl.CreateProgram();
  attach_shader(gl, program, GL_VERTEX_SHADER, vertex_file, head);
  attach_shader(gl, program, GL_FRAGMENT_SHADER, fragment_file, head);
  gl.LinkProgram(program);
  GLint linked = 0;
  gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == 0) {
    std::array<char, longest_log> log{};
    gl.GetProgramInfoLog(program, longest_log, nullptr, log.data());
    throw GraphicsError(fmt::format("the graphics driver cannot link {}: {}", fragment_file, log.data()));
  }
  gl.UseProgram(program);
  GLint unit = 0;
  for (const char* sampler : {"shadows", "noise", "shore", "atlas", "picture"}) {
    gl.Uniform1i(gl.GetUniformLocation(program, sampler), unit++);
  }
  return program;
}

}  // namespace rephrased
