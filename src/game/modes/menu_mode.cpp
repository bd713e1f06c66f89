#include "game/modes/menu_mode.hpp"

#include <algorithm>

#include "base/integers.hpp"
#include "game/modes/mode_context.hpp"
#include "input/rebinding.hpp"

namespace rephrased {

namespace {

void turn_option(const Option& option, int steps, bool wraps, Settings& settings) {
  const auto count = static_cast<int>(option.values.size());
  const int next =
      static_cast<int>(std::ranges::find(option.values, option.of(settings)) - option.values.begin()) + steps;
  option.set(settings,
             option.values[wraps || count == 2 ? wrap(next, count) : std::clamp(next, 0, count - 1)]);
}

}  // namespace

void MenuMode::show(MenuPage page) {
  page_ = std::move(page);
  stack_.back().focus = std::min(top().focus, static_cast<int>(page_.rows.size()) - 1);
}

Prompts MenuMode::prompts(const VisitView& /*visit*/) const {
  const Prompt accept{{Action::accept}, top().screen == Screen::ending ? "prompt.leave" : "prompt.accept"};
  if (is_listening()) return {};
  if (top().screen == Screen::ending || top().screen == Screen::title) return {accept};
  return {accept, {{Action::back}, top().screen == Screen::pause ? "prompt.resume" : "prompt.back"}};
}

void MenuMode::listen(ModeContext& context, const MenuRow& row) {
  --listening_;
  const std::optional<Button> button = context.controls().last_pressed();
  if (!button) return;
  const bool is_taken = device_of(*button) == device() && can_be_bound(*button);
  context.notice(is_taken ? Notice::Kind::chosen : Notice::Kind::refused);
  listening_ = 0;
  if (!is_taken) return;
  Settings& settings = context.settings;
  swap_ = {row.rebinds, *button,
           rebind(context.view().content().bindings, settings.bindings, schemes_of(settings), row.rebinds,
                  *button)};
  if (swap_.change.blocked_by || !swap_.change.displaced.empty()) {
    stack_.push_back({Screen::swap});
  } else {
    settings.bindings = swap_.change.result;
  }
}

MenuChoice MenuMode::go_back() {
  if (stack_.size() == 1) return {is_over_play() ? MenuCommand::resume : MenuCommand::nothing};
  stack_.pop_back();
  return {};
}

MenuChoice MenuMode::use(const MenuRow& row, Settings& settings) {
  if (row.option != nullptr) turn_option(*row.option, 1, true, settings);
  if (row.rebinds != Action::nothing) listening_ = listening_ticks;
  if (row.opens) stack_.push_back({*row.opens, 0, row.slot});
  if (row.command == MenuCommand::swap_buttons) settings.bindings = swap_.change.result;
  if (row.command == MenuCommand::back || row.command == MenuCommand::swap_buttons) return go_back();
  if (row.command == MenuCommand::erase_slot) stack_.resize(stack_.size() - 2);
  if (row.command == MenuCommand::default_bindings)
    std::erase_if(settings.bindings,
                  [this](const auto& entry) { return entry.first.starts_with(enum_name(device())); });
  return {row.command, row.slot};
}

void MenuMode::tick(ModeContext& context) {
  context.choice = choose(context);
  if (root().screen == Screen::pause) context.visit.attention.focus = root().focus;
}

MenuChoice MenuMode::choose(ModeContext& context) {
  const Controls& controls = context.controls();
  std::optional<Action> action = context.action;
  Settings& settings = context.settings;
  Notices& notices = context.notices;
  MenuScreen& screen = stack_.back();
  const std::vector<MenuRow>& rows = page_.rows;
  const auto count = static_cast<int>(rows.size());
  const int before = screen.focus;
  ++screen.age;
  if (is_listening()) {
    listen(context, rows[screen.focus]);
    return {};
  }

  if (const auto flicked = navigation_.update(controls); !action) action = flicked;
  const int down = static_cast<int>(action == Action::down) - static_cast<int>(action == Action::up);
  // The wheel and the arrows on screen are for getting down a long list.
  constexpr int long_list = 14;
  const bool scrolls = count > long_list && is_of_mouse(controls.last_pressed().value_or(Button::none));
  screen.focus =
      scrolls ? std::clamp(screen.focus + 4 * down, 0, count - 1) : wrap(screen.focus + down, count);
  screen.age = std::max(screen.age + down * ticks_per_second * 2, 0);
  const raw::Pointer& pointer = controls.pointer();
  const bool is_over_row = pointer.over == raw::Pointer::Over::item && pointer.item < count;
  const bool clicked = is_over_row && action == Action::click;
  if (clicked || (is_over_row && controls.pointer_moved())) screen.focus = pointer.item;
  if (screen.focus != before) notices.push_back({Notice::Kind::cursor_moved});

  const MenuRow& row = rows[screen.focus];
  const bool turns = row.option != nullptr && (action == Action::left || action == Action::right || clicked);
  if (!turns && !clicked && action != Action::accept && action != Action::back && action != Action::pause)
    return {};
  notices.push_back({Notice::Kind::chosen});
  if (turns) {
    turn_option(*row.option, action == Action::left || (clicked && pointer.at.x < 0) ? -1 : 1,
                clicked && pointer.at.x == 0, settings);
    return {};
  }
  if (action == Action::pause && is_over_play()) return {MenuCommand::resume};
  return action == Action::back || action == Action::pause ? go_back() : use(row, settings);
}

}  // namespace rephrased
