#include "bot/monkey.hpp"

#include "bot/script.hpp"

namespace rephrased {

void Monkey::press(Button button, bool down) {
  std::erase(held_, button);
  if (down) held_.push_back(button);
  hands_->feed(raw::Press{button, down});
}

void Monkey::fidget() {
  const auto any_of = [this](const auto& list) { return list[dice_.below(static_cast<int>(list.size()))]; };
  const Vec2 somewhere{dice_.around(1), dice_.around(1)};
  const int whim = dice_.below(100);
  if (whim < 55) {
    // Those that mean something, or most presses would be of dead keys.
    const std::vector<Binding> bindings = any_of(hands_->game().bindings()).bindings;
    if (bindings.empty()) return;
    const Chord chord = any_of(bindings).chord;
    if (is_stick(chord.button)) return;
    for (const Button modifier : chord.modifiers) press(modifier, true);
    press(chord.button, true);
    if (dice_.chance(0.7F)) press(chord.button, false);
  } else if (whim < 75) {
    while (!held_.empty()) press(held_.back(), false);
  } else if (whim < 92) {
    hands_->feed(
        raw::Tilt{whim < 88 ? Button::left_stick : Button::right_stick, whim % 4 == 0 ? Vec2{} : somewhere});
  } else if (whim < 98) {
    hands_->feed(raw::Pointer{static_cast<raw::Pointer::Over>(dice_.below(4)), somewhere, dice_.below(45)});
  } else if (whim == 98) {
    hands_->feed(raw::PadChange{dice_.chance(0.3F)});
  } else {
    hands_->feed(raw::Focus{dice_.chance(0.7F)});
  }
}

// Chance alone would never draw a glyph, or carry a stone to a slot. It is no matter if this cannot be done.
void Monkey::run_an_errand() {
  const Rules& rules = hands_->rules();
  const std::vector<std::string_view> solution = split(hands_->game().level()->solution.text, '\n');
  const auto any_word = [&] {
    return rules.lexicon.names()[dice_.below(static_cast<int>(rules.lexicon.size()))];
  };
  const std::string steps = dice_.chance(0.2F)
                                ? concat("draw ", any_word())
                                : std::string(solution[dice_.below(static_cast<int>(solution.size()))]);
  while (!held_.empty()) press(held_.back(), false);
  play_script(*hands_, {"focus\nstick left 0 0\nstick right 0 0\n" + steps});
}

void Monkey::play(int ticks) {
  ticks_left_ = ticks;
  const std::function<void()> after_tick = hands_->after_tick;
  hands_->after_tick = [this, &after_tick] {
    --ticks_left_;
    if (after_tick) after_tick();
  };
  while (ticks_left_ > 0) {
    dice_.chance(0.02F) ? run_an_errand() : fidget();
    hands_->wait(dice_.below(12));
  }
  hands_->after_tick = after_tick;
}

void Monkey::step(const std::string& line) {
  if (const std::optional<Fault> fault = play_script(*hands_, {line}))
    throw Stuck(concat(line, ": ", fault->cause));
}

void Monkey::leave_menus() {
  const Game& game = hands_->game();
  for (int presses = 0; game.mode() == Mode::menu; ++presses) {
    if (presses == 20) throw Stuck("the menus cannot be left");
    const Screen top = game.menus().top().screen;
    if (game.menus().root().screen == Screen::ending) {
      step("tap pad.A");
    } else if (top == Screen::title) {
      step("choose " + menu_page(game, top, 0).rows.front().key);
    } else {
      step("tap pad.B");
    }
  }
}

void Monkey::reset() {
  const Game& game = hands_->game();
  for (int button = 1; button < static_cast<int>(Button::count); ++button) {
    if (!is_stick(static_cast<Button>(button))) press(static_cast<Button>(button), false);
  }
  hands_->feed(raw::PadChange{});
  step("focus\nstick left 0 0\nstick right 0 0\nwait 6");
  leave_menus();
  if (game.palace() != nullptr) step("wait 1\ntap pad.Menu\nchoose leave_palace");
  step("wait 1\ntap pad.Menu");

  bool is_at_checkpoint = false;
  const std::function<void()> after_tick = hands_->after_tick;
  hands_->after_tick = [&] {
    if (has_notice(game.notices(), Notice::Kind::rewound)) {
      World start = game.snapshot().checkpoint;
      start.drawing_unlocked = game.world().drawing_unlocked;
      is_at_checkpoint = hash_of(start) == hash_of(game.world());
    }
    if (after_tick) after_tick();
  };
  step("choose reset");
  hands_->after_tick = after_tick;
  hands_->wait_for_control();
  if (!is_at_checkpoint || game.mode() != Mode::walk)
    throw Stuck("Reset did not give back the level's start");
}

}  // namespace rephrased
