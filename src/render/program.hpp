// Two files of shaders/, linked.
#pragma once

#include <glm/vec4.hpp>
#include <string_view>

#include "render/gl.hpp"

namespace rephrased {

class Program {
public:
  // `gl` must outlive this. Throws GraphicsError if the driver refuses either.
  Program(const Gl& gl, std::string_view vertex_file, std::string_view fragment_file);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { gl_.DeleteProgram(name_); }

  void use() const { gl_.UseProgram(name_); }
  // A program has at most one uniform of its own besides its samplers, which is named `setting`.
  void use(glm::vec4 setting) const;

private:
  const Gl& gl_;
  GLuint name_;
  GLint setting_ = -1;
};

}  // namespace rephrased
