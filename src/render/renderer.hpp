// Draws frames with OpenGL. A context must be current for as long as this lives.
// Each function throws GraphicsError if the driver or the card is not up to it.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "frame/frame.hpp"
#include "render/graphics.hpp"

namespace rephrased {

class Renderer {
public:
  // With no quality given it is high, unless the processor has to do the drawing.
  Renderer(GlLoader load, std::optional<Quality> quality);
  ~Renderer();

  Quality quality() const;
  void draw_to_window(const Frame& frame, Pixels size);
  std::string draw_to_png(const Frame& frame, Pixels size);

  // For benchmarks: the least that a frame can be, which is one texture of its size put on the screen.
  void draw_floor(Pixels size);
  void wait_until_drawn() const;
  Tally tally() const;  // Of the last frame.

private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace rephrased
