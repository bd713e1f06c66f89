#include "game/modes/walk_mode.hpp"

#include "game/campaign/exits.hpp"
#include "game/hints/hint_requests.hpp"
#include "game/visit/puzzle_actions.hpp"

namespace rephrased {
namespace {

constexpr int recollection_ticks = to_ticks(9);

// These two return whether they took the action.
bool use_exit(ModeContext& context) {
  const VisitView visit = context.view();
  if (context.action == Action::toggle_palace && can_act(visit.rules(), visit.world())) {
    context.depart({Departure::palace});
    return true;
  }
  if (context.action != Action::interact) return false;
  if (can_go_on(visit) && !visit.is_in_campaign()) {
    context.opens =
        MenuMode(Screen::pause, context.visit.attention.focus.value_or(0)).descended(Screen::mods);
  } else if (can_go_on(visit)) {
    context.depart({visit.level()->level.is_ending ? Departure::ending : Departure::next_level,
                    visit.campaign_progress().after(*visit.level())});
  } else if (const Doorway* doorway = doorway_in_reach(visit)) {
    if (standing_of(visit, *doorway) == Standing::shut) {
      context.notice(Notice::Kind::refused);
    } else {
      context.depart({Departure::next_level, visit.content().campaign.find(doorway->level)});
    }
  } else if (const std::optional<Cell> orb = orb_in_reach(visit)) {
    if (visit.is_in_campaign()) context.notebook.note_orb(*orb);
    context.depart({Departure::palace});
  } else {
    return false;
  }
  return true;
}

bool use_palace(ModeContext& context) {
  if (!context.visit.palace) return false;
  Recollection& recollection = context.visit.recollection;
  if (recollection.level && ++recollection.age > recollection_ticks) recollection = {};
  if (context.action == Action::toggle_stars) StarMode::open(context);
  if (const SharedLevel memory =
          context.action == Action::interact ? memory_in_reach(context.view()) : nullptr) {
    recollection = {memory};
    context.notice(Notice::Kind::remembered);
    return true;
  }
  if (const Palace::Desk* desk =
          context.action == Action::interact ? desk_in_reach(context.view()) : nullptr) {
    context.opens = MenuMode(desk->screen);
    context.notice(Notice::Kind::chosen);
  }
  return context.opens.has_value();
}

void read_clicks(ModeContext& context) {
  Visit& visit = context.visit;
  visit.prospect = prospect_of(context.view(), std::move(visit.prospect));
  if (!visit.prospect || (context.action != Action::click && context.action != Action::other_click)) return;
  // What is out of reach may not be so once the wave has passed, or he has done what he was asked.
  const bool is_hopeless = visit.prospect->way == Prospect::Way::none && !visit.puzzle.world().watching;
  if (is_hopeless && context.action == Action::click) return context.notice(Notice::Kind::no_way);
  visit.click_queue.give(context.action == Action::click ? visit.prospect->order
                                                         : visit.prospect->other_order);
  context.notice(Notice::Kind::ordered);
}

Intent intent_of(ModeContext& context) {
  Visit& visit = context.visit;
  const Rules& rules = visit.puzzle.rules();
  const World& world = visit.puzzle.world();
  Intent intent =
      visit.walker.tick(rules, world, context.controls(), context.action, context.view().heading(),
                        {context.settings.guarded_edges, context.settings.auto_steps});
  intent.interact = context.action == Action::interact;
  intent.split = context.action == Action::split;
  // While he watches, a press only hurries him. Otherwise the player takes over.
  if (!world.watching && (intent.move != Heading{} || intent.jump || intent.interact || intent.split))
    visit.click_queue = {};
  if (visit.click_queue.left().empty()) return intent;

  const bool is_for_an_exit = visit.click_queue.left().front().kind == Order::Kind::interact;
  const std::optional<Intent> next = visit.click_queue.tick(rules, world);
  if (!next) context.notice(Notice::Kind::no_way);
  if (next && next->interact && is_for_an_exit) context.action = Action::interact;
  return next.value_or(Intent{});
}

}  // namespace

Layers WalkMode::layers(const VisitView& visit) {
  Layers layers{Layer::base, Layer::orbital_keys};
  layers.set(Layer::single_walk, visit.settings().single_presses);
  layers.set(Layer::palace, visit.palace() != nullptr);
  return layers;
}

bool WalkMode::shows_cursor(const VisitView& visit) {
  return visit.attention().mode != InputMode::game_only || visit.controls().is_pointing();
}

void WalkMode::tick(ModeContext& context) {
  const std::optional<Action> action = context.action;
  Settings& settings = context.settings;
  context.visit.orbital_idle_ticks = std::max(context.visit.orbital_idle_ticks - 1, 0);
  context.visit.ticks_won = context.view().world().won ? context.visit.ticks_won + 1 : 0;
  if (action == Action::rewind || action == Action::reset) return go_back(context, action == Action::reset);
  if (action == Action::redo) return redo(context);
  if (action == Action::hint) ask_for_hint(context);
  if (action == Action::toggle_slot_words) settings.slot_words = !settings.slot_words;
  if (action == Action::toggle_definitions) settings.definitions = !settings.definitions;
  if (action == Action::toggle_drawing) DrawingMode::open(context);
  if (action == Action::toggle_orbital) OrbitalMode::open(context);
  if (action == Action::click_mode) ClickMode::open(context);
  if (action == Action::look) LookMode::open(context);
  context.visit.viewpoint.tick(context.controls(), action, context.notices);
  if (context.opens) return;

  read_clicks(context);
  Intent intent = intent_of(context);
  intent.drawn = context.view().word_for(action);
  if (!use_exit(context) && !use_palace(context)) step_world(context, intent);
}

}  // namespace rephrased
