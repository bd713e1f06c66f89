#include "game/prompts.hpp"

#include <algorithm>

#include "world/hand.hpp"

namespace rephrased {
namespace {

using enum Action;

constexpr int walk_learnt_after = to_ticks(1.5);
constexpr int reminded_after = to_ticks(2);
constexpr int hint_offered_after = to_ticks(45);

bool could_jump_somewhere(const Game& game) {
  const Footing here = game.world().sol.passing;
  return std::ranges::any_of(four_sides, [&](Cell side) {
    const auto step = step_toward(game.rules(), game.world(), here, side);
    return step ? step->gait == Stride::Gait::climb
                : leap_toward(game.rules(), game.world(), here, side).has_value();
  });
}

// What he can do anywhere.
std::vector<Prompt> standing_prompts(const Game& game, const Habits& habits) {
  const World& world = game.world();
  std::vector<Prompt> prompts;
  if (world.stones.size() > 2 && world.sol.stone == no_stone)
    prompts.push_back({{click_mode}, "prompt.click_mode"});

  const bool to_teach = game.word_to_teach() != WordId::none;
  const bool has_words = !game.speakable_words().empty();
  if (world.drawing_unlocked) prompts.push_back({{toggle_drawing}, "prompt.draw", WordId::none, to_teach});
  if (has_words) {
    const bool just_taught = !to_teach && !game.level()->teach.empty() && !game.can_rewind();
    prompts.push_back({{toggle_orbital}, "prompt.words", WordId::none, just_taught});
  }
  const std::optional<Hint>& shown = game.hint();
  const bool is_stuck = shown && shown->advice.kind == Advice::Kind::dead_end;
  if (game.can_rewind() && !world.won) prompts.push_back({{rewind}, "prompt.rewind", WordId::none, is_stuck});
  if (shown ? shown->step < last_hint_step
            : !world.won && (game.can_rewind() || habits.ticks_in_level > hint_offered_after))
    prompts.push_back({{hint}, shown ? "prompt.more" : "prompt.hint"});

  return prompts;
}

std::vector<Prompt> walking_prompts(const Game& game, const Habits& habits) {
  const World& world = game.world();
  if (world.watching || world.sol.carry || !game.errands().left().empty()) return {};
  std::vector<Prompt> prompts;
  if (habits.ticks_walked < walk_learnt_after) {
    prompts.push_back(game.settings().single_presses
                          ? Prompt{{step_up, step_left, step_down, step_right}, "prompt.walk"}
                          : Prompt{{walk, walk_up, walk_left, walk_down, walk_right}, "prompt.walk"});
  }
  if (!habits.jumped && could_jump_somewhere(game)) prompts.push_back({{jump}, "prompt.jump"});

  if (game.can_leave()) return {{{interact}, "prompt.leave", WordId::none, true}};
  if (const Doorway* doorway = game.doorway_in_reach();
      doorway != nullptr && game.standing_of(*doorway) != Standing::shut)
    prompts.push_back(
        {{interact}, "prompt.enter", WordId::none, game.standing_of(*doorway) != Standing::won});
  if (game.orb_in_reach())
    prompts.push_back(
        {{interact}, game.palace() != nullptr ? "prompt.return" : "prompt.palace", WordId::none, true});
  if (game.memory_in_reach()) prompts.push_back({{interact}, "prompt.remember", WordId::none, true});
  if (const std::optional<Offer> offer = current_offer(game.rules(), world)) {
    const bool undoes = offer->use == Use::drop || offer->use == Use::lull;
    if (!offer->is_refusal())
      prompts.push_back(
          {{interact}, concat("prompt.", use_names[index_of(offer->use)]), offer->word, !undoes});
  }
  if (const auto offer = split_offer_at(game.rules(), world, world.sol.at, world.sol.facing))
    prompts.push_back({{Action::split}, "prompt.split", offer->word});
  if (game.palace() != nullptr) {
    if (!game.notebook().known().empty()) prompts.push_back({{toggle_stars}, "prompt.stars"});
    if (!game.orb_in_reach()) prompts.push_back({{toggle_palace}, "prompt.return"});
    return prompts;
  }

  // The rest are listed only when he stops to think.
  for (const Prompt& prompt : standing_prompts(game, habits)) {
    if (prompt.urged || game.hint() || habits.ticks_still >= reminded_after) prompts.push_back(prompt);
  }
  return prompts;
}

std::vector<Prompt> floor_prompts(const Game& game, const FloorSession& floor) {
  const Pen& pen = floor.pen();
  const bool is_traced =
      !floor.ghost().empty() && game.content().words.floor.match(pen.ink()) == game.drawing()->ghost();
  const bool is_taught =
      !game.level()->teach.empty() && game.word_to_teach() == WordId::none && !game.can_rewind();
  const auto next =
      std::ranges::find_if(floor.ghost(), [&pen](Ride ride) { return !pen.ink()[ride.stroke]; });
  const bool strayed = floor.strays().any() && !is_traced;
  const bool tracing = next != floor.ghost().end() && !pen.motion() && !strayed;
  const bool must_move = tracing && !floor_stroke(next->stroke).touches(pen.socket());
  const bool is_aimed = tracing && pen.selected() == next->stroke;

  std::vector<Prompt> prompts{{{aim, select_previous, select_next},
                               "prompt.choose_path",
                               WordId::none,
                               tracing && !must_move && !is_aimed},
                              {{draw}, "prompt.ink", WordId::none, is_aimed}};
  const Settings& settings = game.settings();
  const bool by_keys = game.controls().device() == Device::keyboard;
  if (settings.single_presses || (by_keys && !settings.keyboard_letters)) {
    prompts.push_back(
        {{socket_up, socket_left, socket_down, socket_right}, "prompt.move", WordId::none, must_move});
  } else {
    prompts.push_back({{show_letters, hop, socket_trigger}, "prompt.move", WordId::none, must_move});
  }
  if (pen.ink().any()) {
    prompts.push_back({{undo}, "prompt.undo", WordId::none, strayed});
    prompts.push_back({{submit}, "prompt.submit", WordId::none, is_traced});
  } else {
    prompts.push_back({{turn_left, turn_right}, "prompt.turn"});
  }
  if (!game.notebook().known().empty()) prompts.push_back({{trace}, "prompt.trace"});
  prompts.push_back({{toggle_drawing}, "prompt.close", WordId::none, is_taught && pen.ink().none()});
  return prompts;
}

}  // namespace

void Habits::observe(const Game& game) {
  const Sol& sol = game.world().sol;
  ticks_in_level = has_notice(game.notices(), Notice::Kind::level_entered) ? 0 : ticks_in_level + 1;
  const bool walks = game.mode() == Mode::walk && (sol.velocity.x != 0 || sol.velocity.y != 0);
  if (walks) ++ticks_walked;
  ticks_still = walks ? 0 : ticks_still + 1;
  jumped = jumped || sol.at.z > sol.takeoff.height * metre + metre;
}

std::vector<Prompt> prompts_for(const Game& game, const Habits& habits) {
  const Prompt choose{{navigate, up, left, down, right}, "prompt.choose"};
  if (game.ticks_left_in_level() > 0) return {};
  if (game.mode() == Mode::menu) {
    if (game.menus().is_listening()) return {};
    if (game.menus().top().screen == Screen::ending) return {{{accept}, "prompt.leave"}};
    if (game.menus().top().screen == Screen::title) return {{{accept}, "prompt.accept"}};
    return {{{accept}, "prompt.accept"},
            {{back}, game.menus().top().screen == Screen::pause ? "prompt.resume" : "prompt.back"}};
  }
  if (game.stars()) return {choose, {{accept}, "prompt.again"}, {{back}, "prompt.close"}};
  if (game.mode() == Mode::walk) return walking_prompts(game, habits);
  if (const auto& clicking = game.clicking()) {
    if (clicking->picks().empty())
      return {choose, {{accept}, "prompt.pick", WordId::none, true}, {{click_mode}, "prompt.close"}};
    return {choose,
            {{accept}, "prompt.pick"},
            {{back}, "prompt.undo"},
            {{click_mode}, "prompt.go", WordId::none, true}};
  }
  if (const auto& orbital = game.orbital()) {
    const bool is_waiting = game.world().waiting && game.world().waiting->word == orbital->word();
    return {{{navigate, left, right}, "prompt.choose", WordId::none, is_waiting},
            {{accept}, is_waiting ? "prompt.lull" : "prompt.say", orbital->word(), !is_waiting},
            {{toggle_orbital}, "prompt.close"}};
  }

  const MindDrawing& drawing = *game.drawing();
  if (const auto& picker = drawing.picker()) {
    const char* text = picker->word() == drawing.ghost() ? "prompt.untrace" : "prompt.trace_word";
    if (game.notebook().is_fluent(picker->word())) text = "prompt.ink_word";
    return {choose, {{accept}, text, picker->word(), true}, {{back}, "prompt.back"}};
  }
  if (drawing.floor()) return floor_prompts(game, *drawing.floor());
  if (game.world().wave) return {};
  std::vector<Prompt> prompts{choose, {{toggle_stroke}, "prompt.toggle"}};
  if (drawing.tablet()->authoring()) prompts.push_back({{copy_pattern}, "tablet.copy"});
  if (!game.notebook().known().empty()) prompts.push_back({{trace}, "prompt.trace"});
  prompts.push_back({{toggle_drawing}, "prompt.close"});
  return prompts;
}

}  // namespace rephrased
