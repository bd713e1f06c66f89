#include "bot/monkey.hpp"

#include "bot/script.hpp"

namespace rephrased {

void Monkey::press(Button button, bool down) {
  std::erase(held_, button);
  if (down) held_.push_back(button);
  input_->feed(raw::Press{button, down});
}

void Monkey::press_at_random() {
  const auto any_of = [this](const auto& list) { return list[random_.below(static_cast<int>(list.size()))]; };
  const Vec2 somewhere{random_.around(1), random_.around(1)};
  const int roll = random_.below(100);
  if (roll < 55) {
    // Those that mean something, or most presses would be of dead keys.
    const std::vector<Binding> bindings = any_of(input_->game().bindings()).bindings;
    if (bindings.empty()) return;
    const Chord chord = any_of(bindings).chord;
    if (is_stick(chord.button)) return;
    for (const Button modifier : chord.modifiers) press(modifier, true);
    press(chord.button, true);
    if (random_.chance(0.7F)) press(chord.button, false);
  } else if (roll < 75) {
    while (!held_.empty()) press(held_.back(), false);
  } else if (roll < 92) {
    input_->feed(
        raw::Tilt{roll < 88 ? Button::left_stick : Button::right_stick, roll % 4 == 0 ? Vec2{} : somewhere});
  } else if (roll < 98) {
    input_->feed(raw::Pointer{any_of(magic_enum::enum_values<raw::Pointer::Over>()),
                              somewhere,
                              random_.below(90),
                              {random_.below(16) - 1, random_.below(16) - 1},
                              random_.below(5)});
  } else if (roll == 98) {
    input_->feed(raw::PadChange{random_.chance(0.3F)});
  } else {
    input_->feed(raw::Focus{random_.chance(0.7F)});
  }
}

// Chance alone would never draw a glyph, or carry a stone to a slot. It is no matter if this cannot be done.
void Monkey::take_a_scripted_step() {
  const Rules& rules = input_->rules();
  const std::vector<std::string_view> solution = split(input_->game().level()->solution.text, '\n');
  const auto any_word = [&] {
    return rules.lexicon.names()[random_.below(static_cast<int>(rules.lexicon.size()))];
  };
  const std::string steps = random_.chance(0.2F)
                                ? fmt::format("draw {}", any_word())
                                : std::string(solution[random_.below(static_cast<int>(solution.size()))]);
  while (!held_.empty()) press(held_.back(), false);
  play_script(*input_, {"focus\nstick left 0 0\nstick right 0 0\n" + steps});
}

void Monkey::play(int ticks) {
  ticks_left_ = ticks;
  const std::function<void()> after_tick = input_->after_tick;
  input_->after_tick = [this, &after_tick] {
    --ticks_left_;
    if (after_tick) after_tick();
  };
  while (ticks_left_ > 0) {
    random_.chance(0.02F) ? take_a_scripted_step() : press_at_random();
    input_->wait(random_.below(12));
  }
  input_->after_tick = after_tick;
}

void Monkey::step(const std::string& line) {
  if (const std::optional<Fault> fault = play_script(*input_, {line}))
    throw Stuck(fmt::format("{}: {}", line, fault->cause));
}

void Monkey::leave_menus() {
  const Game& game = input_->game();
  for (int presses = 0; game.view().in<MenuMode>(); ++presses) {
    if (presses == 20) throw Stuck("the menus cannot be left");
    const Screen top = game.menu().top().screen;
    if (game.menu().root().screen == Screen::ending) {
      step("tap pad.A");
    } else if (top == Screen::title) {
      step("choose " + menu_page(game, top, 0).rows.front().key);
    } else {
      step("tap pad.B");
    }
  }
}

void Monkey::let_go() {
  for (int button = 1; button < static_cast<int>(Button::count); ++button) {
    if (!is_stick(static_cast<Button>(button))) press(static_cast<Button>(button), false);
  }
  input_->feed(raw::PadChange{});
  step("focus\nstick left 0 0\nstick right 0 0\nwait 6");
}

void Monkey::reset() {
  const Game& game = input_->game();
  let_go();
  leave_menus();
  if (game.view().palace() != nullptr) step("wait 1\ntap pad.Menu\nchoose leave_palace");
  step("wait 1\ntap pad.Menu");

  bool is_at_checkpoint = false;
  const std::function<void()> after_tick = input_->after_tick;
  input_->after_tick = [&] {
    if (has_notice(game.notices(), Notice::Kind::rewound)) {
      World start = game.level_visit().puzzle.checkpoint();
      start.drawing_unlocked = game.world().drawing_unlocked;
      is_at_checkpoint = hash_of(start) == hash_of(game.world());
    }
    if (after_tick) after_tick();
  };
  step("choose reset");
  input_->after_tick = after_tick;
  input_->wait_for_control();
  if (!is_at_checkpoint || !game.view().in<WalkMode>())
    throw Stuck("Reset did not give back the level's start");
}

}  // namespace rephrased
