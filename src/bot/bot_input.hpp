// The bot's input. It can only press buttons, tilt sticks, move the mouse and wait, so it can do nothing that
// a player cannot.
#pragma once

#include <functional>
#include <stdexcept>

#include "game/game.hpp"

namespace rephrased {

// A step cannot be done. It never leaves this folder: play_script turns it into a fault.
struct Stuck : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class MouseScreen;

class BotInput {
public:
  explicit BotInput(Game& game, Device device = Device::pad) : game_(&game), device_(device) {}

  std::function<void(const RawEvent&)> on_event;
  std::function<void()> after_tick;
  MouseScreen* screen = nullptr;
  std::optional<Vec2> mouse;  // Once it has been moved.
  // It then never presses Jump, and walks as a player does who has guarded edges and steps.
  bool leans_on_assists = false;

  Game& game() const { return *game_; }
  const Rules& rules() const { return game_->rules(); }
  const World& world() const { return game_->world(); }
  Device device() const { return device_; }

  void feed(const RawEvent& event);
  void wait(int ticks = 1);

  // Gives up with `cause` if it takes longer than anything in the game should.
  void wait_until(const std::function<bool()>& is_done, const std::string& cause);
  void wait_for_control();

  void set_chord(const Chord& chord, bool down);
  const Binding& binding_of(Action action) const;
  void press(Action action);
  void tilt(Action axis, Vec2 to);

private:
  Game* game_;
  Device device_;
};

}  // namespace rephrased
