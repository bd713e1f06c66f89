// A window that nobody sees, to time frames in.
#pragma once

#include "bench/timing.hpp"
#include "platform/window.hpp"
#include "player/presenter.hpp"
#include "render/renderer.hpp"

namespace rephrased {

inline constexpr Pixels bench_screen{1280, 800};

std::unique_ptr<Typesetter> bench_fonts(const Content& content);

class BenchWindow {
public:
  BenchWindow(const Content& content, Quality quality)
      : typesetter(bench_fonts(content)), renderer(find_gl_function, quality) {}

  // Each of these is in milliseconds, until the picture is on the screen.
  double time_floor();
  double time_frame(Presenter& presenter);

  std::unique_ptr<Typesetter> typesetter;
  Window window{Window::Kind::unseen, bench_screen.width, bench_screen.height};
  Renderer renderer;

private:
  void finish() const;
};

}  // namespace rephrased
