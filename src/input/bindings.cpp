#include "input/bindings.hpp"

#include <algorithm>

namespace rephrased {

std::optional<Chord> parse_chord(std::string_view text, std::string& cause) {
  Chord chord;
  for (const std::string_view name : split(text, '+')) {
    const std::optional<Button> button = find_button(name);
    if (!button) {
      cause = unknown_name("key or button", name, button_names());
      return std::nullopt;
    }
    chord.modifiers.push_back(*button);
  }
  chord.button = chord.modifiers.back();
  chord.modifiers.pop_back();
  return chord;
}

std::optional<Binding> parse_binding(Action action, std::string_view text, std::string& cause) {
  Binding binding{action};
  text = trim(text);
  for (const Binding::Timing timing : {Binding::Timing::tap, Binding::Timing::hold}) {
    const std::string prefix = fmt::format("{} ", enum_name(timing));
    if (!to_lower(text).starts_with(prefix)) continue;
    binding.timing = timing;
    text.remove_prefix(prefix.size());
  }
  const std::optional<Chord> chord = parse_chord(text, cause);
  if (!chord) return std::nullopt;
  binding.chord = *chord;
  if (is_stick(chord->button) == is_axis(action)) return binding;
  cause =
      fmt::format("{} needs {}", quote(enum_name(action)), is_axis(action) ? "a stick" : "a key or a button");
  return std::nullopt;
}

std::string spell(const Binding& binding) {
  std::string text =
      binding.timing == Binding::Timing::press ? "" : fmt::format("{} ", enum_name(binding.timing));
  for (const Button modifier : binding.chord.modifiers) text += fmt::format("{}+", name_of(modifier));
  return text.append(name_of(binding.chord.button));
}

void ButtonsDown::release(Device device) {
  for (std::size_t i = 0; i < down_.size(); ++i) {
    if (device_of(static_cast<Button>(i)) == device) down_.reset(i);
  }
}

bool ButtonsDown::has(Button button) const {
  return down_[index_of(button)] ||
         std::ranges::any_of(
             std::array{Button::right_ctrl, Button::right_shift, Button::right_alt},
             [&](Button twin) { return either_side(twin) == button && down_[index_of(twin)]; });
}

Keymap::Keymap(const std::vector<LayerBindings>& all, Layers active) {
  for (const LayerBindings& layer : all) {
    if (!active.has(layer.layer)) continue;
    for (const Binding& binding : layer.bindings) {
      const bool hidden = std::ranges::any_of(all, [&](const LayerBindings& above) {
        return active.has(above.layer) && above.priority > layer.priority && above.passes &&
               !above.passes->contains(binding.action);
      });
      if (!hidden) entries_.push_back({&binding, &layer});
    }
  }
  std::ranges::stable_sort(entries_, std::greater{}, [](Entry entry) { return entry.layer->priority; });
}

std::vector<Keymap::Entry> Keymap::resolve(Button button, const ButtonsDown& down) const {
  const auto rank = [](Entry entry) {
    return std::pair(entry.layer->priority, entry.binding->chord.modifiers.size());
  };
  std::vector<Entry> best;
  for (const Entry entry : entries_) {
    const Chord& chord = entry.binding->chord;
    if (either_side(chord.button) != either_side(button)) continue;
    if (!std::ranges::all_of(chord.modifiers, [&down](Button modifier) { return down.has(modifier); }))
      continue;
    if (!best.empty() && rank(entry) > rank(best.front())) best.clear();
    if (best.empty() || rank(entry) == rank(best.front())) best.push_back(entry);
  }
  return best;
}

const Binding* Keymap::find(Action action, Device device) const {
  for (const Entry entry : entries_) {
    const Chord& chord = entry.binding->chord;
    if (entry.binding->action != action || device_of(chord.button) != device) continue;
    ButtonsDown down;
    for (const Button modifier : chord.modifiers) down.set(modifier, true);
    const std::vector<Entry> winners = resolve(chord.button, down);
    if (std::ranges::find(winners, entry.binding, &Entry::binding) != winners.end()) return entry.binding;
  }
  return nullptr;
}

bool Keymap::any_gated(const ButtonsDown& down) const {
  const auto is_down = [&down](Button button) { return down.has(button); };
  return std::ranges::any_of(entries_, [&](Entry entry) {
    const Chord& chord = entry.binding->chord;
    return entry.layer->gated && (is_down(chord.button) || std::ranges::any_of(chord.modifiers, is_down));
  });
}

}  // namespace rephrased
