#include "input/rebinding.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

namespace {

constexpr Layers open_layers{Layer::base, Layer::orbital_keys, Layer::palace, Layer::drawing};

// The sets of layers that can be on together.
constexpr std::array situations{Layers{Layer::base, Layer::orbital_keys, Layer::palace},
                                Layers{Layer::base, Layer::drawing},
                                Layers{Layer::base, Layer::orbital_keys, Layer::orbital},
                                Layers{Layer::base, Layer::drawing, Layer::tablet}};

bool share_a_press(const Binding& a, const Binding& b) {
  const bool are_told_apart =
      a.timing != b.timing && a.timing != Binding::Timing::press && b.timing != Binding::Timing::press;
  return either_side(a.chord.button) == either_side(b.chord.button) &&
         a.chord.modifiers == b.chord.modifiers && !are_told_apart;
}

}  // namespace

std::string rebinding_key(Device device, Action action) {
  return fmt::format("{}.{}", enum_name(device), enum_name(action));
}

std::vector<Action> rebindable_actions(Device device) {
  using enum Action;
  std::vector<Action> actions{
      jump,  interact, toggle_drawing, toggle_orbital, split,        rewind,
      reset, hint,     click_mode,     toggle_palace,  toggle_stars, toggle_definitions,
      draw,  undo,     submit,         turn_left,      turn_right,   trace};
  if (device == Device::pad) return actions;
  actions.insert(actions.begin(), {walk_up, walk_left, walk_down, walk_right});
  actions.insert(actions.end(), {select_previous, select_next});
  return actions;
}

bool can_be_bound(Button button) {
  constexpr std::array<std::string_view, 5> reserved{"Esc", "pad.Menu", "F11", "mouse.Left", "?"};
  return !is_stick(button) && !find_name(name_of(button), reserved);
}

std::vector<LayerBindings> rebound(std::vector<LayerBindings> layers, const Rebindings& rebindings) {
  for (const Device device : {Device::keyboard, Device::pad}) {
    for (const Action action : rebindable_actions(device)) {
      const auto chosen = rebindings.find(rebinding_key(device, action));
      const std::optional<Button> button =
          chosen == rebindings.end() ? std::nullopt : find_button(chosen->second);
      if (!button || !can_be_bound(*button)) continue;
      for (LayerBindings& layer : layers) {
        const auto is_old = [&](const Binding& old) {
          return old.action == action && device_of(old.chord.button) == device;
        };
        if (open_layers.has(layer.layer) && std::erase_if(layer.bindings, is_old) > 0)
          layer.bindings.insert(layer.bindings.begin(), {action, {{}, *button}});
      }
    }
  }
  return layers;
}

const Binding* main_binding(const std::vector<LayerBindings>& layers, Device device, Action action) {
  for (const LayerBindings& layer : layers) {
    for (const Binding& binding : layer.bindings) {
      if (open_layers.has(layer.layer) && binding.action == action &&
          device_of(binding.chord.button) == device)
        return &binding;
    }
  }
  return nullptr;
}

std::optional<Action> rival_of(const std::vector<LayerBindings>& layers, const Rebindings& rebindings,
                               Device device, Action action) {
  const auto is_chosen = [&](Action each) { return rebindings.contains(rebinding_key(device, each)); };
  for (const Layers situation : situations) {
    const Keymap keymap(layers, situation);
    for (const Keymap::Entry own : keymap.entries()) {
      if (own.binding->action != action || device_of(own.binding->chord.button) != device) continue;
      for (const Keymap::Entry other : keymap.entries()) {
        const Action rival = other.binding->action;
        if (rival != action && share_a_press(*own.binding, *other.binding) &&
            (is_chosen(action) || is_chosen(rival)))
          return rival;
      }
    }
  }
  return std::nullopt;
}

}  // namespace rephrased
