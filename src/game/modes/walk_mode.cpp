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
  return context.opens.has_value();
}

void move_sol(ModeContext& context) {
  Visit& visit = context.visit;
  const Rules& rules = visit.puzzle.rules();
  const World& world = visit.puzzle.world();
  Intent intent = visit.walker.tick(rules, world, context.controls(), context.action);
  intent.interact = context.action == Action::interact;
  intent.split = context.action == Action::split;
  // While he watches, a press only hurries him. Otherwise the player takes over.
  if (!world.watching && (intent.move != Heading{} || intent.jump || intent.interact || intent.split))
    visit.click_queue = {};
  if (!visit.click_queue.left().empty()) {
    const std::optional<Intent> next = visit.click_queue.tick(rules, world);
    if (!next) context.notice(Notice::Kind::refused);
    intent = next.value_or(Intent{});
  }
  step_world(context, intent);
}

}  // namespace

Layers WalkMode::layers(const VisitView& visit) {
  Layers layers{Layer::base, Layer::orbital_keys};
  layers.set(Layer::single_walk, visit.settings().single_presses);
  layers.set(Layer::palace, visit.palace() != nullptr);
  return layers;
}

bool WalkMode::shows_cursor(const VisitView& visit) {
  return visit.attention().mode != InputMode::game_only;
}

void WalkMode::tick(ModeContext& context) {
  const std::optional<Action> action = context.action;
  Settings& settings = context.settings;
  context.visit.orbital_idle_ticks = std::max(context.visit.orbital_idle_ticks - 1, 0);
  if (action == Action::rewind || action == Action::reset) return go_back(context, action == Action::reset);
  if (action == Action::hint) ask_for_hint(context);
  if (action == Action::toggle_slot_words) settings.slot_words = !settings.slot_words;
  if (action == Action::toggle_definitions) settings.definitions = !settings.definitions;
  if (action == Action::toggle_drawing) DrawingMode::open(context);
  if (action == Action::toggle_orbital) OrbitalMode::open(context);
  if (action == Action::click_mode) ClickMode::open(context);
  if (!context.opens && !use_exit(context) && !use_palace(context)) move_sol(context);
}

}  // namespace rephrased
