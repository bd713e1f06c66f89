#include "input/labels.hpp"

#include "base/enums.hpp"

namespace rephrased {

std::string Labels::of(Button button) const {
  if (const auto reported = layout.find(button); reported != layout.end()) return reported->second;

  // From pad A to the right stick's click, in the order of Button.
  constexpr std::array<std::array<std::string_view, 12>, 3> pad_labels{{
      {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu", "LS", "RS"},
      {"cross", "circle", "square", "triangle", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3"},
      {"B", "A", "Y", "X", "L", "R", "ZL", "ZR", "\u2212", "+", "LS", "RS"},
  }};
  if (button >= Button::pad_a && button <= Button::pad_rs) {
    return std::string(pad_labels[index_of(pad)][index_of(button) - index_of(Button::pad_a)]);
  }
  if (is_stick(button)) return button == Button::left_stick ? "L" : "R";
  constexpr std::array<std::string_view, 4> marks{"LeftBracket", "RightBracket", "Minus", "Equals"};
  const std::string_view name = name_of(button);
  if (const auto mark = find_name(name, marks)) return {"[]-="[*mark]};
  return std::string(name.substr(name.find('.') + 1));
}

}  // namespace rephrased
