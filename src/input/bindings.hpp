// Which buttons give which actions, in layers that the game switches on and off.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <set>
#include <vector>

#include "base/enums.hpp"
#include "input/action.hpp"
#include "input/button.hpp"

namespace rephrased {

enum class Layer : std::uint8_t {
  base,
  single_walk,
  palace,
  drawing,
  keyboard_steps,
  keyboard_letters,
  pad_hops,
  pad_trigger,
  single_floor,
  tablet,
  orbital_keys,
  orbital,
  picker,
  single_lists,
  clicking,
  menu,
  stars,
  looking,
};
using Layers = EnumSet<Layer>;
using Actions = std::set<Action>;

// A button, pressed while others are already down.
struct Chord {
  std::vector<Button> modifiers;
  Button button = Button::none;
};

// Reads "Shift+W". On failure, `cause` says why.
std::optional<Chord> parse_chord(std::string_view text, std::string& cause);

struct Binding {
  enum class Timing : std::uint8_t { press, tap, hold };

  Action action = Action::nothing;
  Chord chord;
  Timing timing = Timing::press;
};

// Reads a chord that may begin with "tap" or "hold", and writes one.
std::optional<Binding> parse_binding(Action action, std::string_view text, std::string& cause);
std::string spell(const Binding& binding);

struct LayerBindings {
  Layer layer = Layer::base;
  int priority = 0;
  bool gated = false;             // Its presses wait for the release gate.
  std::optional<Actions> passes;  // If given, the only actions of lower layers that it does not hide.
  std::vector<Binding> bindings;
};

class ButtonsDown {
public:
  void set(Button button, bool down) { down_.set(index_of(button), down); }
  void release(Device device);

  // Either Shift is Shift, and likewise Ctrl and Alt.
  bool has(Button button) const;

private:
  std::bitset<index_of(Button::count)> down_;
};

// The bindings that count under one set of layers.
class Keymap {
public:
  struct Entry {
    const Binding* binding = nullptr;
    const LayerBindings* layer = nullptr;
  };

  // `all` must outlive this.
  Keymap(const std::vector<LayerBindings>& all, Layers active);

  // The highest layer that answers wins, and in it the longest chord, so a chord suppresses its plain key.
  // There are two results where a button has both a tap and a hold.
  std::vector<Entry> resolve(Button button, const ButtonsDown& down) const;

  // The first binding on that device that really gives the action.
  const Binding* find(Action action, Device device) const;

  // Whether a button of a gated layer is down.
  bool any_gated(const ButtonsDown& down) const;

  const std::vector<Entry>& entries() const { return entries_; }

private:
  std::vector<Entry> entries_;  // Highest priority first.
};

}  // namespace rephrased
