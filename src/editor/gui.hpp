// Dear ImGui in the game's window. Its own back end for SDL is older than SDL 3.2.
#pragma once

#include "platform/window.hpp"

namespace rephrased {

class Gui {
public:
  // `window` must outlive this. The font is a TrueType file.
  Gui(const Window& window, const Path& font);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  // Takes the window's events. Returns whether one asked to close it.
  bool begin_frame();
  // Over what has been drawn.
  static void end_frame();
  // Frees what it has in the OpenGL context, which it makes again in its next frame.
  static void let_go_of_context();
  // After something else has had the events.
  static void forget_keys();

private:
  const Window* window_;
  std::string font_;
  std::uint64_t last_frame_ = 0;
};

}  // namespace rephrased
