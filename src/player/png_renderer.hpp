// Turns frames into the bytes of PNG files, with no display.
#pragma once

#include <optional>

#include "platform/window.hpp"
#include "render/renderer.hpp"

namespace rephrased {

class PngRenderer {
public:
  // Throws PlatformError or GraphicsError if there is no OpenGL.
  explicit PngRenderer(std::optional<Quality> quality)
      : renderer_(find_gl_function, quality.value_or(Quality::high)) {}

  std::string render(const Frame& frame, Pixels size) { return to_png(renderer_.draw_to_image(frame, size)); }

private:
  Window window_{Window::Kind::unseen, 64, 64};
  Renderer renderer_;
};

}  // namespace rephrased
