#include "game/visit/visit_view.hpp"

#include <algorithm>

namespace rephrased {

std::string_view VisitView::mode() const {
  return std::visit([](const auto& top) { return top.name(); }, visit_->modes.back());
}

Layers VisitView::layers() const {
  return std::visit([this](const auto& top) { return top.layers(*this); }, visit_->modes.back());
}

bool VisitView::shows_cursor() const {
  return std::visit([this](const auto& top) { return top.shows_cursor(*this); }, visit_->modes.back());
}

Prompts VisitView::prompts() const {
  return std::visit([this](const auto& top) { return top.prompts(*this); }, visit_->modes.back());
}

const MindDrawing* VisitView::drawing() const {
  const auto* open = find<DrawingMode>();
  return open == nullptr ? nullptr : &open->drawing();
}

const Chooser* VisitView::orbital() const {
  const auto* open = find<OrbitalMode>();
  return open == nullptr ? nullptr : &open->chooser();
}

const Chooser* VisitView::stars() const {
  const auto* open = find<StarMode>();
  return open == nullptr ? nullptr : &open->chooser();
}

Attention VisitView::attention() const {
  if (in<MenuMode>()) return {InputMode::ui_only, visit_->attention.focus};
  return in<DrawingMode>() ? Attention{InputMode::game_and_ui, visit_->attention.focus} : visit_->attention;
}

Departure VisitView::departure() const {
  const auto* leaving = find<DepartureMode>();
  return leaving == nullptr ? visit_->arrival : leaving->trip().kind;
}

bool VisitView::is_opening() const {
  return is_reached_by_play() && level() == content().campaign.levels.front().level && !visit_->pack &&
         notebook().known().empty() && world().sol.at == visit_->puzzle.checkpoint().sol.at;
}

// The wave of the win comes first.
SharedLevel VisitView::memory_showing() const {
  if (!in<WalkMode>() || world().watching) return nullptr;
  if (recollection().level) return recollection().level;
  const int stays = world().sol.at.cell() == rules().level.goal ? 2 * memory_ticks : memory_ticks;
  return ticks_won() > to_ticks(0.7) && ticks_won() < stays ? memory() : nullptr;
}

bool VisitView::is_raining() const {
  if (level()->is_region) return is_in_campaign() && notebook().progress().is_going_down;
  const auto is_stopped = [this](const World& each) { return each.things[rules().time].is(Power::stopped); };
  return level()->level.is_ending && is_stopped(visit_->puzzle.checkpoint()) && !is_stopped(world());
}

std::vector<WordId> VisitView::speakable_words() const {
  const std::span<const WordId> stored = notebook().stored();
  std::vector<WordId> words(stored.begin(), stored.end());
  if (!settings().recall || !world().drawing_unlocked) return words;
  std::copy_if(notebook().known().rbegin(), notebook().known().rend(), std::back_inserter(words),
               [stored](WordId word) { return std::ranges::count(stored, word) == 0; });
  return words;
}

WordId VisitView::word_for(std::optional<Action> action) const {
  const std::span<const WordId> stored = notebook().stored();
  const std::optional<int> place =
      action ? place_in_run(*action, Action::say_1, static_cast<int>(stored.size())) : std::nullopt;
  return place ? stored[*place] : WordId::none;
}

const Prospect* VisitView::prospect() const {
  return in<WalkMode>() && visit_->prospect && !world().watching ? &*visit_->prospect : nullptr;
}

std::optional<Sight> VisitView::sight() const {
  if (in<LookMode>()) return find<LookMode>()->sight();
  return prospect() == nullptr ? std::nullopt : sight_under(*this, controls().pointer());
}

Strokes VisitView::parked_shape() const {
  const std::optional<Spoken>& waiting = world().waiting;
  return waiting && waiting->drawn() ? content().words.tablet.of(waiting->word) : Strokes{};
}

WordId VisitView::word_to_teach() const {
  const auto word =
      std::ranges::find_if(level()->teach, [this](WordId id) { return !notebook().has_drawn(id); });
  return word == level()->teach.end() ? WordId::none : *word;
}

}  // namespace rephrased
