#include "input/action.hpp"

namespace rephrased {

Names action_names() {
  static const std::vector<std::string_view> names = split_words(
      "nothing "
      "walk walk_up walk_right walk_down walk_left step_up step_right step_down step_left jump interact "
      "split "
      "rewind reset hint click_mode toggle_drawing toggle_orbital toggle_palace toggle_definitions pause "
      "navigate up right down left accept back click "
      "aim hop select_previous select_next draw undo submit turn_left turn_right trace show_letters "
      "socket_trigger socket_up socket_right socket_down socket_left "
      "socket_c socket_n socket_ne socket_e socket_se socket_s socket_sw socket_w socket_nw "
      "toggle_stroke copy_pattern toggle_stars toggle_slot_words");
  return names;
}

}  // namespace rephrased
