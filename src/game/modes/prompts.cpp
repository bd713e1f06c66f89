#include "game/modes/prompts.hpp"

#include <algorithm>

#include "game/campaign/exits.hpp"
#include "game/menus/story_rows.hpp"
#include "world/sol/hand.hpp"

namespace rephrased {
namespace {

constexpr int walk_learnt_after = to_ticks(1.5);

constexpr int hint_offered_after = to_ticks(45);

bool could_jump_somewhere(const VisitView& visit) {
  const Footing here = visit.world().sol.passing;
  return std::ranges::any_of(four_sides, [&](Cell side) {
    const auto step = step_toward(visit.rules(), visit.world(), here, side);
    return step ? step->gait == Stride::Gait::climb
                : leap_toward(visit.rules(), visit.world(), here, side).has_value();
  });
}

// What he can do anywhere.
Prompts standing_prompts(const VisitView& visit) {
  using enum Action;
  const World& world = visit.world();
  Prompts prompts;
  if (world.stones.size() > 2 && world.sol.stone == no_stone)
    prompts.push_back({{click_mode}, "prompt.click_mode"});

  const bool to_teach = visit.word_to_teach() != WordId::none;
  const bool has_words = !visit.speakable_words().empty();
  if (world.drawing_unlocked) prompts.push_back({{toggle_drawing}, "prompt.draw", WordId::none, to_teach});
  if (has_words) {
    const bool just_taught = !to_teach && !visit.level()->teach.empty() && !visit.can_rewind();
    prompts.push_back({{toggle_orbital}, "prompt.words", WordId::none, just_taught});
  }
  const std::optional<Hint>& shown = visit.hint();
  const bool is_stuck = shown && shown->advice.kind == Advice::Kind::dead_end;
  if (visit.can_rewind() && !world.won)
    prompts.push_back({{rewind}, "prompt.rewind", WordId::none, is_stuck});
  if (visit.can_redo()) prompts.push_back({{redo}, "prompt.redo"});
  if (shown ? shown->step < last_hint_step
            : !world.won && (visit.can_rewind() || visit.habits().ticks_in_level > hint_offered_after))
    prompts.push_back({{hint}, shown ? "prompt.more" : "prompt.hint"});
  // These two wait until he has stood for a while, since the line is long enough.
  const bool is_lingering = world.drawing_unlocked && visit.habits().ticks_still > to_ticks(12);
  if (is_lingering && !visit.habits().turned_view)
    prompts.push_back({{view, view_left, view_right}, "prompt.turn_view"});
  if (is_lingering && !visit.habits().looked) prompts.push_back({{look}, "prompt.look"});
  return prompts;
}

// A region may have such a stone long before the lesson.
bool knows_splitting(const VisitView& visit) {
  const SharedLevel lesson =
      visit.level()->is_region ? lesson_for(visit.content().campaign, Mechanic::splitting) : nullptr;
  return !lesson || visit.campaign_progress().has_passed(*lesson);
}

// What he can do with what is in reach.
Prompts prompts_in_reach(const VisitView& visit) {
  using enum Action;
  const World& world = visit.world();
  const Footing here = world.sol.passing;
  const auto place_of_offer = [&](const Offer& offer) {
    return offer.fixture ? place_of(visit.rules(), world, *offer.fixture) : here;
  };
  Prompts prompts;
  if (const Doorway* doorway = doorway_in_reach(visit);
      doorway != nullptr && standing_of(visit, *doorway) != Standing::shut)
    prompts.push_back({{interact},
                       "prompt.enter",
                       WordId::none,
                       standing_of(visit, *doorway) != Standing::won,
                       place_of(visit, *doorway)});
  if (orb_in_reach(visit))
    prompts.push_back({{interact},
                       visit.palace() != nullptr ? "prompt.return" : "prompt.palace",
                       WordId::none,
                       true,
                       here});
  if (memory_in_reach(visit)) prompts.push_back({{interact}, "prompt.remember", WordId::none, true, here});
  if (const Palace::Desk* desk = desk_in_reach(visit))
    prompts.push_back({{interact},
                       fmt::format("prompt.{}", enum_name(desk->screen)),
                       WordId::none,
                       true,
                       Footing{desk->cell, here.height}});
  if (const std::optional<Offer> offer = current_offer(visit.rules(), world); offer && !offer->is_refusal()) {
    const bool undoes = offer->use == Use::drop || offer->use == Use::lull;
    prompts.push_back({{interact},
                       fmt::format("prompt.{}", enum_name(offer->use)),
                       offer->word,
                       !undoes,
                       place_of_offer(*offer)});
  }
  if (const auto offer = split_offer_at(visit.rules(), world, world.sol.at, world.sol.facing);
      offer && knows_splitting(visit))
    prompts.push_back({{Action::split}, "prompt.split", offer->word, false, place_of_offer(*offer)});
  std::erase_if(prompts, [&](const Prompt& prompt) { return !visit.habits().needs_telling(prompt); });
  return prompts;
}

}  // namespace

Prompts walking_prompts(const VisitView& visit) {
  using enum Action;
  const World& world = visit.world();
  if (world.watching || world.sol.carry || !visit.click_queue().left().empty()) return {};
  if (visit.is_opening() && world.tick < waking_ticks) return {};
  Prompts prompts;
  if (visit.habits().ticks_walked < walk_learnt_after) {
    prompts.push_back(visit.settings().single_presses
                          ? Prompt{{step_up, step_left, step_down, step_right}, "prompt.walk"}
                          : Prompt{{walk, walk_up, walk_left, walk_down, walk_right}, "prompt.walk"});
    prompts.push_back({{click}, "prompt.go_there"});
  }
  if (!visit.settings().auto_steps && !visit.controls().is_pointing() && !visit.habits().jumped &&
      could_jump_somewhere(visit))
    prompts.push_back({{jump}, "prompt.jump"});

  if (can_go_on(visit)) {
    if (world.sol.at.cell() == visit.rules().level.goal)
      return {{{interact}, "prompt.leave", WordId::none, true}};
    prompts.push_back({{interact}, "prompt.leave"});
  }
  std::ranges::copy(prompts_in_reach(visit), std::back_inserter(prompts));
  if (visit.palace() != nullptr) {
    if (!visit.notebook().known().empty()) prompts.push_back({{toggle_stars}, "prompt.stars"});
    if (world.drawing_unlocked) prompts.push_back({{toggle_drawing}, "prompt.draw"});
    if (!orb_in_reach(visit)) prompts.push_back({{toggle_palace}, "prompt.return"});
    return prompts;
  }

  // The rest are listed only when he stops to think. The mouse has buttons for them.
  const bool is_thinking = !visit.controls().is_pointing() && (visit.hint() || visit.habits().is_still());
  for (const Prompt& prompt : standing_prompts(visit)) {
    if (prompt.urged || (is_thinking && (visit.hint() || visit.habits().needs_telling(prompt))))
      prompts.push_back(prompt);
  }
  return prompts;
}

bool Habits::is_still() const {
  return ticks_still >= to_ticks(1.2);
}

bool Habits::needs_telling(const Prompt& prompt) const {
  const auto used = uses.find(prompt.actions.front());
  // One button does many things with what is in reach, so it takes longer to learn.
  if (used == uses.end() || used->second < (prompt.about ? 10 : 3)) return true;
  return ticks_still >= to_ticks(prompt.about ? 2.5 : 20);
}

void Habits::observe(const VisitView& visit) {
  const Sol& sol = visit.world().sol;
  ticks_in_level = has_notice(visit.notices(), Notice::Kind::level_entered) ? 0 : ticks_in_level + 1;
  const bool walks = visit.in<WalkMode>() && (sol.velocity.x != 0 || sol.velocity.y != 0);
  if (walks) ++ticks_walked;
  ticks_still = walks ? 0 : ticks_still + 1;
  turned_view = turned_view || has_notice(visit.notices(), Notice::Kind::view_turned);
  looked = looked || visit.in<LookMode>();
  jumped = jumped || sol.at.z > sol.takeoff.height * metre + metre;
}

}  // namespace rephrased
