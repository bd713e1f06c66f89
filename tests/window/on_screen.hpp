// The real window, on the X server that the test was started under. No test sets a limit on how fast the
// game must answer, so a slow machine only makes them slow.
#pragma once

#include <future>

#include "player/display.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"
#include "ui/typesetter.hpp"

namespace rephrased {

class OnScreen : public testing::Test {
protected:
  virtual void run_frame() = 0;
  // Whether all that has been sent has had its effect.
  virtual bool is_settled() const { return true; }

  void open_display(Pixels size) {
    setenv("SDL_AUDIO_DRIVER", "none-such", 1);
    display_.emplace(size, Quality::low);
  }

  void take_focus() { shell("xdotool search --sync --name Rephrased windowfocus --sync"); }

  // Frames go on while the command runs.
  void shell(const std::string& command) {
    std::future<int> status =
        std::async(std::launch::async, [&command] { return std::system(command.c_str()); });
    run_until([&status] { return status.wait_for(Instant{}) == std::future_status::ready; }, command);
    if (status.get() != 0) throw std::runtime_error("failed: " + command);
    settle();
  }

  void run_until(const std::function<bool()>& is_done, const std::string& what) {
    for (const Instant give_up = platform_time() + std::chrono::seconds(120); !is_done(); run_frame()) {
      if (platform_time() > give_up) throw std::runtime_error("gave up waiting for: " + what);
    }
  }

  void settle() {
    for (int frame = 0; frame < 3; ++frame) {
      const Instant next = platform_time() + std::chrono::milliseconds(20);
      run_until([next] { return platform_time() > next; }, "a frame");
    }
    run_until([this] { return is_settled(); }, "all to settle");
  }

  void type(std::string_view keys) {
    for (const std::string_view key : split_words(keys)) shell(fmt::format("xdotool key {}", key));
  }

  // In pixels from the window's top left.
  void point_at(int x, int y) {
    shell(fmt::format("xdotool search --name Rephrased mousemove --window %1 {} {}", x, y));
  }
  void click_at(int x, int y) {
    point_at(x, y);
    shell("xdotool click 1");
  }

  Faults faults_;
  std::shared_ptr<Typesetter> typesetter_ = Typesetter::load(shipped().folder / "fonts", faults_);
  std::optional<Display> display_;
};

}  // namespace rephrased
