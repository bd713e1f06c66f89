// The player's own buttons, laid over the shipped ones. Menus and Pause keep theirs, so there is always a way
// back.
#pragma once

#include <map>

#include "input/bindings.hpp"

namespace rephrased {

// By keys such as "pad.jump".
using Rebindings = std::map<std::string, std::string>;

std::string rebinding_key(Device device, Action action);

// Those that a player can give another button on that device.
std::vector<Action> rebindable_actions(Device device);
bool can_be_bound(Button button);

std::vector<LayerBindings> rebound(std::vector<LayerBindings> layers, const Rebindings& rebindings);

// Null if it has none on that device.
const Binding* main_binding(const std::vector<LayerBindings>& layers, Device device, Action action);

// Another action that, by the player's doing, has the same button at the same time. `schemes` are the layers
// that the settings have switched on.
std::optional<Action> rival_of(const std::vector<LayerBindings>& layers, const Rebindings& rebindings,
                               Layers schemes, Device device, Action action);

// What it takes to give an action a button, and leave no two actions on one.
struct Rebinding {
  Rebindings result;
  std::vector<Action> displaced;     // Each has been given the button that the other left.
  std::optional<Action> blocked_by;  // It cannot give way, so there is no result.
};
Rebinding rebind(const std::vector<LayerBindings>& shipped, const Rebindings& before, Layers schemes,
                 Action action, Button button);

}  // namespace rephrased
