// Draws frames with OpenGL. A context must be current for as long as this lives.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "frame/frame.hpp"
#include "render/graphics.hpp"

namespace rephrased {

// Each function throws GraphicsError if the driver or the card is not up to it.
class Renderer {
public:
  // With no quality given it is high, unless the processor has to do the drawing.
  Renderer(GlLoader load, std::optional<Quality> quality);
  ~Renderer();

  void draw(const Frame& frame, Pixels size);
  // Both take the picture last drawn.
  void copy_to_window() const;
  std::string to_png() const;

private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace rephrased
