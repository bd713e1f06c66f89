#include "game/menus.hpp"

#include <algorithm>

#include "base/integers.hpp"
#include "game/game.hpp"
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

void Menus::open(Screen root, int focus) {
  *this = {};
  stack_ = {{root, focus}};
}

void Menus::listen(const Controls& controls, const MenuRow& row, Settings& settings, Notices& notices) {
  --listening_;
  const std::optional<Button> button = controls.last_pressed();
  if (!button) return;
  const bool is_taken = device_of(*button) == device() && can_be_bound(*button);
  if (is_taken) settings.bindings[rebinding_key(device(), row.rebinds)] = name_of(either_side(*button));
  notices.push_back({is_taken ? Notice::Kind::chosen : Notice::Kind::refused});
  listening_ = 0;
}

Menus::Choice Menus::go_back() {
  if (stack_.size() == 1) return {top().screen == Screen::pause ? Order::resume : Order::nothing};
  stack_.pop_back();
  return {};
}

Menus::Choice Menus::use(const MenuRow& row, Settings& settings) {
  if (row.option != nullptr) turn_option(*row.option, 1, true, settings);
  if (row.rebinds != Action::nothing) listening_ = listening_ticks;
  if (row.opens) stack_.push_back({*row.opens, 0, row.slot});
  if (row.order == Order::back) return go_back();
  if (row.order == Order::erase_slot) stack_.resize(stack_.size() - 2);
  if (row.order == Order::default_bindings)
    std::erase_if(settings.bindings, [this](const auto& entry) {
      return entry.first.starts_with(device_names[index_of(device())]);
    });
  return {row.order, row.slot};
}

Menus::Choice Menus::tick(const Game& game, std::optional<Action> action, Settings& settings,
                          Notices& notices) {
  const Controls& controls = game.controls();
  Visit& visit = stack_.back();
  const std::vector<MenuRow> rows = menu_page(game, visit.screen, visit.slot).rows;
  const auto count = static_cast<int>(rows.size());
  const int before = visit.focus = std::min(visit.focus, count - 1);
  ++visit.age;
  if (is_listening()) {
    listen(controls, rows[visit.focus], settings, notices);
    return {};
  }

  if (const auto flicked = navigation_.update(controls); !action) action = flicked;
  const int down = static_cast<int>(action == Action::down) - static_cast<int>(action == Action::up);
  visit.focus = wrap(visit.focus + down, count);
  visit.age = std::max(visit.age + down * ticks_per_second * 2, 0);
  const raw::Pointer& pointer = controls.pointer();
  const bool is_over_row = pointer.over == raw::Pointer::Over::item && pointer.item < count;
  const bool clicked = is_over_row && action == Action::click;
  if (clicked || (is_over_row && controls.pointer_moved())) visit.focus = pointer.item;
  if (visit.focus != before) notices.push_back({Notice::Kind::cursor_moved});

  const MenuRow& row = rows[visit.focus];
  const bool turns = row.option != nullptr && (action == Action::left || action == Action::right || clicked);
  if (!turns && !clicked && action != Action::accept && action != Action::back && action != Action::pause)
    return {};
  notices.push_back({Notice::Kind::chosen});
  if (turns) {
    turn_option(*row.option, action == Action::left || (clicked && pointer.at.x < 0) ? -1 : 1,
                clicked && pointer.at.x == 0, settings);
    return {};
  }
  if (action == Action::pause && root().screen == Screen::pause) return {Order::resume};
  return action == Action::back || action == Action::pause ? go_back() : use(row, settings);
}

}  // namespace rephrased
