// A stack of menu screens, each with one row in focus, worked by pad, keys or mouse.
#pragma once

#include "game/menus/menu_pages.hpp"
#include "game/modes/mode.hpp"
#include "input/flick.hpp"
#include "input/rebinding.hpp"

namespace rephrased {

struct MenuScreen {
  Screen screen = Screen::pause;
  int focus = 0;
  int slot = 0;
  int age = 0;  // Ticks, which the credits roll by.
};

// What a row asks of the game.
struct MenuChoice {
  MenuCommand command = MenuCommand::nothing;
  int slot = 0;
};

class MenuMode {
public:
  // How long a binding waits for its new button, so that a player with no such device is not stuck.
  static constexpr int listening_ticks = to_ticks(5);

  explicit MenuMode(Screen root, int focus = 0) : stack_{{root, focus}} {}
  MenuMode descended(Screen screen) && {
    stack_.push_back({screen});
    return std::move(*this);
  }

  const MenuScreen& root() const { return stack_.front(); }
  const MenuScreen& top() const { return stack_.back(); }
  bool is_listening() const { return listening_ > 0; }

  // A button that was chosen for an action, and that another has.
  struct Swap {
    Action action = Action::nothing;
    Button button = Button::none;
    Rebinding change;
  };
  const Swap& swap() const { return swap_; }

  // The game writes the top screen's page whenever anything may have changed.
  const MenuPage& page() const { return page_; }
  void show(MenuPage page);

  static std::string_view name() { return "menu"; }
  static Layers layers(const VisitView& /*visit*/) { return {Layer::base, Layer::menu}; }
  static bool shows_cursor(const VisitView& /*visit*/) { return true; }
  Prompts prompts(const VisitView& visit) const;
  void tick(ModeContext& context);

  bool waits_for_player = false;  // The pause began by itself, and ends so.

private:
  void listen(ModeContext& context, const MenuRow& row);
  MenuChoice choose(ModeContext& context);
  MenuChoice use(const MenuRow& row, Settings& settings);
  MenuChoice go_back();
  bool is_over_play() const { return root().screen != Screen::title && root().screen != Screen::ending; }
  Device device() const { return top().screen == Screen::pad ? Device::pad : Device::keyboard; }

  std::vector<MenuScreen> stack_;
  MenuPage page_;
  Navigation navigation_;
  int listening_ = 0;
  Swap swap_;
};

}  // namespace rephrased
