#include "input/button.hpp"

#include <algorithm>
#include <vector>

namespace rephrased {
namespace {

struct ButtonTable {
  std::vector<std::string_view> names;
  std::vector<Button> buttons;
};

const ButtonTable& button_table() {
  static const ButtonTable table = [] {
    ButtonTable all;
    const auto number_from = [&all](int value, std::string_view names) {
      for (const std::string_view name : split_words(names)) {
        all.names.push_back(name);
        all.buttons.push_back(static_cast<Button>(value++));
      }
    };
    number_from(4,
                "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0 "
                "Enter Esc Backspace Tab Space Minus Equals LeftBracket RightBracket Backslash");
    number_from(
        51, "Semicolon Apostrophe Grave Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12");
    number_from(73, "Insert Home PageUp Delete End PageDown Right Left Down Up");
    number_from(static_cast<int>(Button::left_ctrl), "Ctrl Shift Alt");
    number_from(static_cast<int>(Button::right_ctrl), "RightCtrl RightShift RightAlt");
    number_from(static_cast<int>(Button::pad_a),
                "pad.A pad.B pad.X pad.Y pad.LB pad.RB pad.LT pad.RT pad.View pad.Menu pad.LS pad.RS "
                "pad.Up pad.Down pad.Left pad.Right pad.LeftStick pad.RightStick "
                "mouse.Left mouse.Right mouse.Middle mouse.WheelUp mouse.WheelDown");
    return all;
  }();
  return table;
}

}  // namespace

Button either_side(Button button) {
  switch (button) {
    case Button::right_ctrl: return Button::left_ctrl;
    case Button::right_shift: return Button::left_shift;
    case Button::right_alt: return Button::left_alt;
    default: return button;
  }
}

Names button_names() {
  return button_table().names;
}

std::optional<Button> find_button(std::string_view name) {
  const auto index = find_name(name, button_names());
  if (!index) return std::nullopt;
  return button_table().buttons[*index];
}

std::string_view name_of(Button button) {
  const ButtonTable& table = button_table();
  const auto found = std::ranges::find(table.buttons, button);
  return found == table.buttons.end() ? "?" : table.names[found - table.buttons.begin()];
}

}  // namespace rephrased
