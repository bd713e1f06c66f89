#include "base/text.hpp"
#include "input/controls.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

TEST(Controls, EachActionOfWalkingHasItsKeyAndItsPadButton) {
  const std::vector<std::pair<const char*, Action>> defaults{
      {"F pad.B", Action::interact},       {"Space pad.A", Action::jump},
      {"T pad.Down", Action::split},       {"Z pad.LB", Action::rewind},
      {"H pad.Up", Action::hint},          {"C pad.Right", Action::click_mode},
      {"E pad.Y", Action::toggle_drawing}, {"Q pad.X", Action::toggle_orbital},
      {"Esc pad.Menu", Action::pause},     {"I pad.Left", Action::toggle_definitions}};
  for (const auto& [buttons, action] : defaults) {
    for (const std::string_view name : split_words(buttons)) {
      Controls controls(shipped().bindings);
      controls.set_layers({Layer::base, Layer::orbital_keys});
      controls.push(raw::Press{find_button(name).value(), true});
      EXPECT_EQ(controls.advance(), action) << name;
    }
  }
}

TEST(Controls, NoLayerKeepsThePadFromPausing) {
  for (const LayerBindings& each : shipped().bindings) {
    Controls controls(shipped().bindings);
    controls.set_layers({Layer::base, each.layer});
    controls.push(raw::Press{Button::pad_menu, true});
    EXPECT_EQ(controls.advance(), Action::pause) << enum_name(each.layer);
  }
}

}  // namespace
}  // namespace rephrased
