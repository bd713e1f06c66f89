#include "game/game.hpp"

#include <algorithm>

#include "game/hints/hint_requests.hpp"
#include "game/visit/puzzle_actions.hpp"
#include "input/rebinding.hpp"

namespace rephrased {

Game::Game(const Content& content, SaveSlots saves, Settings settings, const SharedLevel& level)
    : content_(&content),
      profile_(content, std::move(saves), std::move(settings)),
      controls_(content.bindings) {
  open_save(profile_.settings.slot, level ? story_for(content, *level) : content);
  if (level) {
    begin_visit(level, Entrance::by_name);
  } else {
    continue_save();
    visits_.back().modes.emplace_back(MenuMode(Screen::title));
    for (const ModEntry& entry : content.mod_entries) {
      if (entry.kind == ModEntry::Kind::faulty_mod) tell(Message::mod_left_out);
      if (entry.kind == ModEntry::Kind::misplaced) tell(Message::mod_misplaced);
    }
  }
  refresh();
}

Game::Game(const Content& content, const SharedLevel& level, Progress progress, const Settings& settings)
    : Game(content, {{{settings.slot, story_for(content, *level).story}, {std::move(progress)}}}, settings,
           level) {}

std::vector<Message> Game::messages() const {
  std::vector<Message> all = messages_.waiting();
  std::ranges::copy(level_visit().messages.waiting(), std::back_inserter(all));
  return all;
}

ModeContext Game::context_for(std::optional<Action> action) {
  return {visits_.back(), profile_.notebook, profile_.settings, player(), events_, notices_,
          action,         authored_word_};
}

void Game::tick() {
  events_.clear();
  notices_.clear();
  const std::optional<Action> action = controls_.advance();
  (messages_.waiting().empty() ? visits_.front().messages : messages_).tick();
  if (action == Action::toggle_fullscreen) profile_.settings.fullscreen = !profile_.settings.fullscreen;

  const bool is_leaving = view().in<DepartureMode>();
  if (!is_leaving) mind_interruptions();
  if (action && view().in<WalkMode>()) ++habits_.uses[*action];
  ModeContext context = context_for(action);
  if (action == Action::pause && !is_leaving && !view().in<MenuMode>()) {
    pause();
    context.notice(Notice::Kind::chosen);
  } else {
    std::visit([&context](auto& top) { top.tick(context); }, context.visit.modes.back());
  }
  listen_for_hint(context);
  apply(context);
  mind_regions();
  refresh();
  habits_.observe(view());
}

void Game::apply(ModeContext& context) {
  std::vector<Mode>& modes = context.visit.modes;
  if (context.closes) modes.pop_back();
  if (context.opens) modes.push_back(std::move(*context.opens));
  if (context.trip && context.trip->kind == Departure::palace)
    toggle_palace();
  else if (context.trip)
    go_to(context.trip->to, context.trip->kind);
  if (context.choice.command != MenuCommand::nothing) carry_out(context.choice);
}

void Game::change_settings(const Settings& settings) {
  profile_.settings = settings;
  refresh();
}

void Game::author_tablet(std::string word) {
  unpause();
  authored_word_ = std::move(word);
  visits_.back().puzzle.unlock_drawing();
  ModeContext context = context_for({});
  DrawingMode::open(context);
  apply(context);
  refresh();
}

// Brings all that follows from the profile and the modes into line with them.
void Game::refresh() {
  const Settings& now = profile_.settings;
  if (bound_.first != content_ || bound_.second != now.bindings) {
    bindings_ = std::make_shared<const std::vector<LayerBindings>>(rebound(content_->bindings, now.bindings));
    bound_ = {content_, now.bindings};
    controls_.rebind(*bindings_);
  }
  controls_.set_dead_zones(static_cast<float>(now.left_dead_zone) / 100,
                           static_cast<float>(now.right_dead_zone) / 100);
  controls_.set_layers(view().layers());

  Visit& visit = visits_.back();
  if (notebook().has_drawing(level_visit().pack) || now.drawing_unlocked) visit.puzzle.unlock_drawing();
  if (!view().is_at_title()) visits_.front().is_played = true;
  if (auto* open = std::get_if<MenuMode>(&visit.modes.back()))
    open->show(menu_page(*this, open->top().screen, open->top().slot));
}

}  // namespace rephrased
