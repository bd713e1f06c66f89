#include "render/gl.hpp"

#include "base/text.hpp"

namespace rephrased {
namespace {

template <class Function>
void find_function(GlLoader load, const char* name, Function& function) {
  function = reinterpret_cast<Function>(load(name));
  if (function == nullptr) throw GraphicsError(fmt::format("the graphics driver lacks {}", name));
}

}  // namespace

Gl::Gl(GlLoader load) {
#define REPHRASED_GL_FIND(name) find_function(load, "gl" #name, name);
  REPHRASED_GL_FUNCTIONS(REPHRASED_GL_FIND)
#undef REPHRASED_GL_FIND
}

}  // namespace rephrased
