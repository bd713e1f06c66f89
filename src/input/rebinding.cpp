#include "input/rebinding.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

namespace {

constexpr Layers open_layers{Layer::base, Layer::orbital_keys, Layer::palace, Layer::drawing};

// The sets of layers that can be on together, each with those that a setting may add to it.
constexpr Layers floor_schemes{Layer::keyboard_steps, Layer::keyboard_letters, Layer::pad_hops,
                               Layer::pad_trigger, Layer::single_floor};
constexpr std::array<std::pair<Layers, Layers>, 4> situations{{
    {{Layer::base, Layer::orbital_keys, Layer::palace}, {Layer::single_walk}},
    {{Layer::base, Layer::drawing}, floor_schemes},
    {{Layer::base, Layer::orbital_keys, Layer::orbital}, {}},
    {{Layer::base, Layer::drawing, Layer::tablet}, {}},
}};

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
  std::vector<Action> actions{jump,     interact, toggle_drawing, toggle_orbital, split,
                              rewind,   redo,     reset,          hint,           click_mode,
                              overhead, look,     toggle_palace,  toggle_stars,   toggle_definitions,
                              draw,     undo,     submit,         turn_left,      turn_right,
                              trace};
  if (device == Device::pad) return actions;
  actions.insert(std::ranges::find(actions, overhead), {view_left, view_right, zoom_in, zoom_out});
  actions.insert(actions.begin(), {walk_up, walk_left, walk_down, walk_right});
  actions.insert(actions.end(), {select_previous, select_next, toggle_slot_words});
  return actions;
}

bool can_be_bound(Button button) {
  constexpr std::array<std::string_view, 7> reserved{"Esc",           "pad.Menu",        "F11", "mouse.Left",
                                                     "mouse.WheelUp", "mouse.WheelDown", "?"};
  return !is_stick(button) && !find_name(name_of(button), reserved);
}

std::vector<LayerBindings> rebound(std::vector<LayerBindings> layers, const Rebindings& rebindings) {
  for (const Device device : {Device::keyboard, Device::pad}) {
    for (const Action action : rebindable_actions(device)) {
      const auto chosen = rebindings.find(rebinding_key(device, action));
      std::string cause;
      const std::optional<Binding> binding =
          chosen == rebindings.end() ? std::nullopt : parse_binding(action, chosen->second, cause);
      if (!binding || !can_be_bound(binding->chord.button)) continue;
      for (LayerBindings& layer : layers) {
        const auto is_old = [&](const Binding& old) {
          return old.action == action && device_of(old.chord.button) == device &&
                 old.chord.button < Button::wheel_up;
        };
        if (open_layers.has(layer.layer) && std::erase_if(layer.bindings, is_old) > 0)
          layer.bindings.insert(layer.bindings.begin(), *binding);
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
                               Layers schemes, Device device, Action action) {
  const auto is_chosen = [&](Action each) { return rebindings.contains(rebinding_key(device, each)); };
  for (const auto& [always, optional] : situations) {
    const Keymap keymap(layers, always | (optional & schemes));
    for (const Keymap::Entry own : keymap.entries()) {
      if (own.binding->action != action || device_of(own.binding->chord.button) != device) continue;
      for (const Keymap::Entry other : keymap.entries()) {
        const Action rival = other.binding->action;
        // A right click is no loss to one who has given that button away.
        if (rival != action && rival != Action::other_click && share_a_press(*own.binding, *other.binding) &&
            (is_chosen(action) || is_chosen(rival)))
          return rival;
      }
    }
  }
  return std::nullopt;
}

Rebinding rebind(const std::vector<LayerBindings>& shipped, const Rebindings& before, Layers schemes,
                 Action action, Button button) {
  const Device device = device_of(button);
  const std::vector<LayerBindings> layers = rebound(shipped, before);
  const std::vector<Action> free_to_move = rebindable_actions(device);
  const auto old_button = [&](Action each) {
    const Binding* binding = main_binding(layers, device, each);
    return binding == nullptr ? std::string() : spell(*binding);
  };
  Rebinding change{before};
  change.result[rebinding_key(device, action)] = name_of(either_side(button));

  // The button that is handed on may have a use of its own elsewhere, as on the floor.
  std::vector<Action> moved{action};
  for (std::size_t i = 0; i < moved.size();) {
    const std::optional<Action> rival =
        rival_of(rebound(shipped, change.result), change.result, schemes, device, moved[i]);
    if (!rival) {
      ++i;
      continue;
    }
    if (std::ranges::count(free_to_move, *rival) == 0 || std::ranges::count(moved, *rival) > 0 ||
        old_button(moved[i]).empty())
      return {.blocked_by = rival};
    change.result[rebinding_key(device, *rival)] = old_button(moved[i]);
    moved.push_back(*rival);
  }
  change.displaced.assign(moved.begin() + 1, moved.end());
  return change;
}

}  // namespace rephrased
