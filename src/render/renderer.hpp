// Draws frames with OpenGL. A context must be current for as long as this lives.
#pragma once

#include <memory>
#include <string>

#include "frame/frame.hpp"
#include "render/graphics.hpp"

namespace rephrased {

class Renderer {
public:
  // Throws GraphicsError if the driver is not up to it.
  Renderer(GlLoader load, Quality quality);
  ~Renderer();

  // It falls, and then the picture shrinks, if the card has no room for what was asked.
  Quality quality() const;
  void set_quality(Quality quality);
  bool is_software() const;
  // The context has been reset, as by a driver's update or a crash. It and this must be made anew.
  bool is_lost() const;

  void draw_to_window(const Frame& frame, Pixels size);
  // Its rows run from the top.
  Image draw_to_image(const Frame& frame, Pixels size);

  // For tests and benchmarks.
  void leave_out(PassKinds kinds);
  // The least that a frame can be, which is one texture of its size put on the screen.
  void draw_floor(Pixels size);
  void wait_until_drawn() const;
  Tally tally() const;  // Of the last frame.

private:
  struct State;
  std::unique_ptr<State> state_;
};

std::string to_png(const Image& image);

}  // namespace rephrased
