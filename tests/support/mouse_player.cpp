#include "support/mouse_player.hpp"

#include "glyph/stroke_order.hpp"
#include "solver/walking/route.hpp"
#include "world/sentences/stones.hpp"

namespace rephrased {
namespace {

using Over = raw::Pointer::Over;

std::unique_ptr<Typesetter> shipped_fonts() {
  Faults faults;
  return Typesetter::load(shipped().folder / "fonts", faults);
}

raw::Pointer pointer_to(Footing footing) {
  return {.over = Over::ground, .cell = footing.cell, .height = footing.height};
}

}  // namespace

MousePlayer::MousePlayer(TestGame& played)
    : s_(played), typesetter_(shipped_fonts()), screen_(played.game, *typesetter_, {1280, 800}) {
  s_.after_tick = [this] { screen_.observe(); };
  s_.input.screen = &screen_;
  s_.input.on_event = [](const RawEvent& event) {
    const auto* press = std::get_if<raw::Press>(&event);
    EXPECT_TRUE(std::holds_alternative<raw::Pointer>(event) ||
                (press != nullptr && is_of_mouse(press->button)));
  };
  s_.play("mouse 20 200; wait 1");
}

void MousePlayer::tap(Button button) {
  s_.input.set_chord({{}, button}, true);
  s_.input.set_chord({{}, button}, false);
  s_.input.wait(2);
}

void MousePlayer::press(Action button) {
  s_.play(fmt::format("wait 0.3; mouse button {}; tap mouse.Left", enum_name(button)));
}

void MousePlayer::choose(int item) {
  click({.over = Over::item, .item = item});
}

// He turns the view, and then draws it back, as anyone would.
bool MousePlayer::bring_into_sight(const raw::Pointer& wanted) {
  for (int tries = 0; tries < 8; ++tries) {
    if (move_mouse_over(s_.input, wanted)) return true;
    press(Action::view_right);
    if (tries == 3) s_.play("tap mouse.WheelDown; tap mouse.WheelDown");
    s_.play("wait 0.8");
  }
  s_.play("down mouse.Middle; wait 0.5");
  return move_mouse_over(s_.input, wanted);
}

// A region is several screens wide, so he goes a few cells at a time.
void MousePlayer::come_near(Cell cell) {
  constexpr std::size_t hop = 5;
  while (s_.game.level()->is_region && steps_between(s_.sol().cell, cell) > 7) {
    std::optional<Route> route =
        find_route(s_.game.rules(), s_.world(), [cell](Footing at) { return at.cell == cell; });
    if (!route)
      route = find_route(s_.game.rules(), s_.world(),
                         [cell](Footing at) { return steps_between(at.cell, cell) == 1; });
    if (!route || route->size() <= hop) return;
    const Footing before = s_.sol();
    // Another click would use what is there.
    for (std::size_t stride = hop; stride > 0 && s_.sol() == before; --stride) {
      s_.play("wait 0.6");
      if (!move_mouse_over(s_.input, pointer_to((*route)[stride - 1].to)) ||
          s_.game.view().prospect()->other_order.kind != Order::Kind::walk)
        continue;
      tap(Button::mouse_right);
      s_.input.wait_for_control();
    }
    if (s_.sol() == before) return;
  }
}

void MousePlayer::click(const raw::Pointer& wanted, Button button) {
  if (wanted.is_in_level()) come_near(wanted.cell);
  s_.play("wait 0.6");  // For the camera to settle.
  if (!bring_into_sight(wanted))
    throw Stuck(fmt::format("[{}, {}] cannot be seen", wanted.cell.x, wanted.cell.y));
  const std::ptrdiff_t refusals = s_.count(Notice::Kind::no_way);
  tap(button);
  s_.input.set_chord({{}, Button::mouse_middle}, false);
  s_.input.wait_for_control();
  if (s_.count(Notice::Kind::no_way) > refusals)
    throw Stuck(fmt::format("Sol finds no way to [{}, {}]", wanted.cell.x, wanted.cell.y));
}

void MousePlayer::click_cell(Cell cell) {
  click(pointer_to({cell, s_.game.rules().level.ground.height(cell)}));
}

void MousePlayer::stand_at(Footing footing) {
  if (s_.sol() == footing) return;
  // What he is to stand on may be hidden, or not there yet.
  const raw::Pointer top = top_of_cell(s_.game.rules(), s_.world(), footing.cell);
  const SharedLevel level = s_.game.level();
  click(top.height < footing.height ? top : pointer_to(footing), Button::mouse_right);
  if (s_.game.level() == level && s_.sol().cell != footing.cell)
    throw Stuck(fmt::format("the click did not take Sol to [{}, {}]", footing.cell.x, footing.cell.y));
}

void MousePlayer::draw(WordId word) {
  if (!s_.game.view().is_on_floor()) {
    press(Action::toggle_drawing);
    s_.play("wait 0.6");
  }
  const Strokes glyph = s_.game.content().words.floor.of(word);
  while (s_.pen().turn() != drawing_turn(glyph)) press(Action::turn_right);
  std::optional<Socket> at;
  for (const Ride ride : order_strokes(glyph, Socket::centre)) {
    if (at != ride.from)
      s_.play(
          fmt::format("up mouse.Left; mouse socket {}; down mouse.Left", socket_names[index_of(ride.from)]));
    for (const float part : {0.33F, 0.67F, 1.0F})
      move_mouse_over(s_.input, {Over::floor, point_along(ride.stroke, ride.from, part)});
    at = ride.to();
  }
  s_.play("up mouse.Left");
  press(Action::submit);
}

void MousePlayer::say(const std::vector<std::pair<Spoken, Footing>>& words) {
  const auto rank_of = [this](WordId word) {
    const std::span<const WordId> stored = s_.game.notebook().stored();
    return static_cast<int>(std::ranges::find(stored, word) - stored.begin());
  };
  const auto is_to_draw = [&](const auto& each) {
    return each.first.drawn() && rank_of(each.first.word) == std::ssize(s_.game.notebook().stored());
  };
  if (words.size() == 2 && std::ranges::all_of(words, is_to_draw)) {
    stand_at(words.back().second);
    // A lesson has its own order.
    const bool is_second_first = s_.game.view().word_to_teach() == words.back().first.word;
    for (const bool is_second : {is_second_first, !is_second_first})
      draw(words[is_second ? 1 : 0].first.word);
    return s_.input.wait_for_control();
  }
  for (const auto& each : words) {
    const auto& [word, from] = each;
    if (s_.world().waiting) stand_at(from);
    if (is_to_draw(each)) {
      draw(word.word);
      press(Action::toggle_drawing);
    }
    if (word.drawn()) {
      press(Action::say_1 + rank_of(word.word));
    } else {
      const bool is_cut = s_.game.rules().level.runes[word.rune].cut_in != ThingId::none;
      raw::Pointer rune = pointer_to(place_of(s_.game.rules(), s_.world(), {Fixture::Kind::rune, word.rune}));
      if (is_cut)
        rune.over = Over::fixture;
      else
        rune.height = s_.game.rules().level.ground.height(rune.cell);
      click(rune);
    }
    s_.input.wait_for_control();
  }
}

// The bot tries the step on a copy of the game, which shows where to stand and which runes to use.
void MousePlayer::follow_step(std::string_view line) {
  const std::vector<std::string_view> parts = split_words(line.substr(0, line.find('#')));
  if (parts.empty()) return;
  const std::string_view step = parts.front();
  if (step == "wait") return static_cast<void>(s_.play(std::string(line)));
  if (step == "drop")
    return click(
        pointer_to(s_.game.rules().level.pedestals[s_.world().stones[s_.world().sol.stone].pedestal].place));
  if (step == "split" && parts.size() == 1) return press(Action::split);

  TestGame shadow(s_.game);
  std::vector<std::pair<Spoken, Footing>> words;
  Footing last_acted = shadow.sol();
  shadow.after_tick = [&] {
    for (const Event& event : shadow.game.events()) {
      if (const auto* played = std::get_if<event::WordPlayed>(&event))
        words.emplace_back(played->word, shadow.sol());
      if (const auto* cancelled = std::get_if<event::WordCancelled>(&event))
        words.emplace_back(cancelled->word, shadow.sol());
    }
    if (!shadow.world().watching &&
        shadow.game.level_visit().puzzle.history().size() == s_.game.level_visit().puzzle.history().size())
      last_acted = shadow.sol();
  };
  shadow.play(std::string(line));
  if (step == "say" || step == "wake") return say(words);
  if (shadow.game.level() != s_.game.level()) return click_cell(s_.game.level()->level.goal);
  // The right button would split a stone that lies there.
  const auto splits = [this](Fixture each) {
    return can_split(s_.game.rules(), s_.world(), stone_at(s_.world(), each));
  };
  if (step == "walk" || std::ranges::none_of(s_.game.rules().fixtures_in(last_acted.cell), splits))
    stand_at(last_acted);
  if (step == "walk") return;
  const Cell cell{std::stoi(std::string(parts[1])), std::stoi(std::string(parts[2]))};
  click(pointer_to({cell, s_.game.rules().level.ground.height(cell)}),
        step == "split" ? Button::mouse_right : Button::mouse_left);
}

void MousePlayer::follow(std::string_view script) {
  for (const std::string_view line : split(script, '\n')) {
    try {
      follow_step(line);
    } catch (const std::runtime_error& error) {
      throw Stuck(fmt::format("{}: {}: {}", s_.game.level()->id, line, error.what()));
    }
  }
}

}  // namespace rephrased
