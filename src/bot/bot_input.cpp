#include "bot/bot_input.hpp"

#include "bot/mouse.hpp"

namespace rephrased {
namespace {

constexpr int longest_wait = to_ticks(120);

}  // namespace

void BotInput::feed(const RawEvent& event) {
  if (on_event) on_event(event);
  game_->feed(event);
}

void BotInput::wait(int ticks) {
  for (int i = 0; i < ticks; ++i) {
    game_->tick();
    if (after_tick) after_tick();
    if (mouse && game_->controls().is_pointing()) feed(at_rest(screen->pointer_at(*mouse)));
  }
}

void BotInput::wait_until(const std::function<bool()>& is_done, const std::string& cause) {
  for (int ticks = 0; !is_done(); ++ticks) {
    if (ticks == longest_wait) throw Stuck(cause);
    wait();
  }
}

void BotInput::wait_for_control() {
  wait_until(
      [this] {
        if (game_->view().in<MenuMode>()) return true;
        if (game_->view().in<WalkMode>() && !game_->view().click_queue().left().empty()) return false;
        return !game_->view().in<DepartureMode>() && can_act(rules(), world());
      },
      "control never came back to the player");
}

void BotInput::set_chord(const Chord& chord, bool down) {
  if (!down) feed(raw::Press{chord.button, false});
  for (const Button modifier : chord.modifiers) feed(raw::Press{modifier, down});
  if (down) feed(raw::Press{chord.button, true});
}

const Binding& BotInput::binding_of(Action action) const {
  const Keymap& keymap = game_->controls().keymap();
  const Binding* binding = keymap.find(action, device_);
  if (binding == nullptr || binding->timing == Binding::Timing::hold) {
    binding = keymap.find(action, device_ == Device::pad ? Device::keyboard : Device::pad);
  }
  if (binding != nullptr) return *binding;
  throw Stuck(fmt::format("nothing gives the action {} in mode {}", quote(enum_name(action)),
                          quote(game_->view().mode())));
}

void BotInput::press(Action action) {
  const Chord chord = binding_of(action).chord;
  set_chord(chord, true);
  wait(1 + static_cast<int>(chord.modifiers.size()));
  set_chord(chord, false);
  wait();
}

void BotInput::tilt(Action axis, Vec2 to) {
  feed(raw::Tilt{binding_of(axis).chord.button, to});
}

}  // namespace rephrased
