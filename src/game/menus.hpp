// A stack of menu screens, each with one row in focus, worked by pad, keys or mouse.
#pragma once

#include "game/menu_pages.hpp"
#include "game/notice.hpp"
#include "input/flick.hpp"

namespace rephrased {

class Menus {
public:
  struct Visit {
    Screen screen = Screen::pause;
    int focus = 0;
    int slot = 0;
    int age = 0;  // Ticks, which the credits roll by.
  };

  struct Choice {
    Order order = Order::nothing;
    int slot = 0;
  };

  // How long a binding waits for its new button, so that a player with no such device is not stuck.
  static constexpr int listening_ticks = to_ticks(5);

  void open(Screen root, int focus = 0);

  void descend(Screen screen) { stack_.push_back({screen}); }
  const Visit& root() const { return stack_.front(); }
  const Visit& top() const { return stack_.back(); }
  bool is_listening() const { return listening_ > 0; }

  // It changes `settings` itself.
  Choice tick(const Game& game, std::optional<Action> action, Settings& settings, Notices& notices);

private:
  void listen(const Controls& controls, const MenuRow& row, Settings& settings, Notices& notices);
  Choice use(const MenuRow& row, Settings& settings);
  Choice go_back();
  Device device() const { return top().screen == Screen::pad ? Device::pad : Device::keyboard; }

  std::vector<Visit> stack_{{}};
  Navigation navigation_;
  int listening_ = 0;
};

}  // namespace rephrased
