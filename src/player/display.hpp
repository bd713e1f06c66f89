// The window that the game and the editor share, kept as the settings have it.
#pragma once

#include "game/tick_clock.hpp"
#include "platform/devices.hpp"
#include "platform/window.hpp"
#include "player/quality_governor.hpp"
#include "render/renderer.hpp"
#include "saves/settings.hpp"

namespace rephrased {

// The command line comes before the setting. Nothing, if neither chooses.
inline std::optional<Quality> quality_for(std::optional<Quality> asked, const Settings& settings) {
  constexpr std::array<std::optional<Quality>, 4> by_number{std::nullopt, Quality::low, Quality::high,
                                                            Quality::medium};
  return asked ? asked : by_number[settings.quality];
}

class Display {
public:
  // Throws PlatformError or GraphicsError if it cannot show.
  Display(Pixels size, std::optional<Quality> asked, const Settings& settings = {},
          Window::Kind kind = Window::Kind::shown, GlLoader load = find_gl_function);

  void follow(const Settings& settings);
  // Call before each frame. `let_go` frees whatever else the old context holds.
  void restore_if_lost(const std::function<void()>& let_go = {});
  // `compose` is not called if there is no room for a picture. `draw_over` may add to it.
  void show(const std::function<Frame(Pixels)>& compose, const std::function<void()>& draw_over = {});
  // Calls `frame` until it returns false, and sleeps away the time that each leaves. Where something else
  // drives the frames, as a browser does, this is all that is left out.
  void loop(const std::function<bool()>& frame);

  Quality quality() const { return renderer_->quality(); }

  Window window;
  Devices devices{window};

private:
  void choose_quality();

  GlLoader load_;
  std::optional<Quality> asked_quality_;
  Settings applied_;
  bool has_shown_ = false;  // In this frame.
  std::optional<Renderer> renderer_;
  std::optional<QualityGovernor> governor_;  // While the choice is automatic.
  Cell governed_size_;
};

}  // namespace rephrased
