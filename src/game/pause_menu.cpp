#include "game/pause_menu.hpp"

#include "base/integers.hpp"

namespace rephrased {

const std::vector<MenuRow>& pause_rows() {
  using Kind = MenuRow::Kind;
  using Panel = MenuRow::Panel;
  static const std::vector<MenuRow> rows = [] {
    std::vector<MenuRow> all{{Kind::resume, Panel::main, "resume"},
                             {Kind::reset, Panel::main, "reset"},
                             {Kind::quit, Panel::main, "quit"}};
    for (const Option& option : options) {
      if (option.value == &Settings::drawing_unlocked) continue;  // A player should win that.
      const Panel panel = option.name.ends_with("_sockets") || option.value == &Settings::zone_view
                              ? Panel::debug
                              : Panel::settings;
      all.push_back({Kind::option, panel, option.name, option.value});
    }
    return all;
  }();
  return rows;
}

std::optional<MenuRow::Kind> PauseMenu::tick(const Controls& controls, std::optional<Action> action,
                                             int& focus, Settings& settings, Notices& notices) {
  const auto count = static_cast<int>(pause_rows().size());
  const int before = focus;
  if (const auto flicked = navigation_.update(controls); !action) action = flicked;
  if (action == Action::up) focus = wrap(focus - 1, count);
  if (action == Action::down) focus = wrap(focus + 1, count);

  const raw::Pointer& pointer = controls.pointer();
  const bool is_over_row = pointer.over == raw::Pointer::Over::item && pointer.item < count;
  const bool clicked = is_over_row && action == Action::click;
  if (clicked || (is_over_row && controls.pointer_moved())) focus = pointer.item;
  if (focus != before) notices.push_back({Notice::Kind::cursor_moved});

  const MenuRow& row = pause_rows()[focus];
  const bool is_option = row.kind == MenuRow::Kind::option;
  if (!clicked && action != Action::accept &&
      !(is_option && (action == Action::left || action == Action::right)))
    return std::nullopt;
  if (is_option) settings.*row.option = !(settings.*row.option);
  notices.push_back({Notice::Kind::chosen});
  return row.kind;
}

}  // namespace rephrased
