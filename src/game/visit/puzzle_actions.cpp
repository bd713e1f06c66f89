#include "game/visit/puzzle_actions.hpp"

#include <algorithm>

#include "base/match.hpp"
#include "game/campaign/exits.hpp"
#include "game/lore/finds.hpp"
#include "game/lore/understanding.hpp"
#include "world/sol/space.hpp"

namespace rephrased {
namespace {

bool outdates_hints(const Event& event) {
  return std::holds_alternative<event::WaveBegan>(event) ||
         std::holds_alternative<event::StoneSplit>(event) ||
         std::holds_alternative<event::StonesMerged>(event) ||
         std::holds_alternative<event::DrawingUnlocked>(event) || std::holds_alternative<event::Won>(event);
}

void begin_showcase(ModeContext& context) {
  Visit& visit = context.visit;
  const World& world = visit.puzzle.world();
  if (!world.wave) return;
  bool is_new = world.wave->command && context.notebook.note_made(*world.wave->command);
  for (const Sentence& law : world.wave->cause.made) is_new = context.notebook.note_made(law) || is_new;

  using Manner = Showcase::Manner;
  const Manner in_full = visit.level->camera.showcase == ShowcaseMode::lead ? Manner::lead : Manner::pause;
  visit.showcase.emplace(visit.puzzle.rules(), world,
                         is_new && !context.settings.reduced_motion ? in_full : Manner::lean);
  if (visit.showcase->is_over()) visit.showcase.reset();
}

void note_woken(ModeContext& context, int rune) {
  const std::vector<HiddenGlyph>& glyphs = context.visit.level->hidden_glyphs;
  const auto glyph = std::ranges::find(glyphs, rune, &HiddenGlyph::rune);
  if (glyph != glyphs.end() && !glyph->opens.empty() && !context.visit.pack &&
      context.notebook.note_found(glyph->opens))
    context.notice(Notice::Kind::doorway_found);
}

void note_won(ModeContext& context) {
  Visit& visit = context.visit;
  const bool is_first_win = !context.notebook.solved_in(visit.pack).contains(visit.level->key());
  const bool is_in_story = !visit.pack && !context.view().content().campaign.is_district(*visit.level);
  visit.is_newly_passed =
      visit.is_newly_passed || (is_in_story && !context.view().campaign_progress().has_passed(*visit.level));
  context.notebook.note_solved(visit.pack, *visit.level, visit.puzzle.moves());
  if (visit.memory) return;
  const Campaign& campaign = context.view().content().campaign;
  if (campaign.is_closing(*visit.level)) {
    const std::vector<SharedLevel>& told = campaign.chapters[campaign.chapter_of(*visit.level) - 1].memories;
    visit.memory = told.empty() ? nullptr : told.back();
    return;
  }
  visit.memory = context.view().campaign_progress().memory_for(visit.level, is_first_win && is_in_story);
  if (!visit.memory || !is_in_story) return;
  context.notebook.note_remembered(*visit.memory);
  // One that closes a chapter is not shown here, but walked through on the way out.
  for (const Chapter& chapter : campaign.chapters) {
    if (!is_first_win || !chapter.closing || chapter.memories.empty() ||
        chapter.memories.back() != visit.memory)
      continue;
    context.notebook.note_closing({chapter.closing->key(), visit.level->key()});
    visit.memory = nullptr;
  }
}

void take_note(ModeContext& context, const Event& event) {
  const World& world = context.visit.puzzle.world();
  const auto meet_stone = [&](int stone) {
    meet(context.notebook, world.stones[stone].word, context.notices);
  };
  if (outdates_hints(event)) context.visit.drop_hint();
  understand_from(context, event);
  match(
      event,
      [&](const event::WordPlayed& e) {
        meet(context.notebook, e.word.word, context.notices);
        note_woken(context, e.word.rune);
      },
      [&](const event::StoneTaken& e) { meet_stone(e.stone); },
      [&](const event::StonesMerged& e) { meet_stone(e.stone); },
      [&](const event::StoneSplit& e) {
        meet_stone(e.stone);
        meet_stone(e.half);
      },
      [&](const event::WaveBegan&) { begin_showcase(context); },
      [&](const event::Affected& e) { context.notebook.note_seen(world.things[e.thing].noun, e.verb); },
      [&](const event::Won&) { note_won(context); },
      [&](const event::DrawingUnlocked&) { context.notebook.unlock_drawing(context.visit.pack); },
      [](const auto&) {});
}

// After the world has been put back as it once was.
void take_up_again(ModeContext& context) {
  Visit& visit = context.visit;
  if (!visit.level->doorways.empty()) visit.puzzle.catch_up();
  context.notice(Notice::Kind::rewound);
  visit.interrupt();
}

}  // namespace

void meet(Notebook& notebook, WordId word, Notices& notices) {
  if (notebook.meet(word)) notices.push_back({Notice::Kind::word_met, word});
}

void step_world(ModeContext& context, Intent intent) {
  Visit& visit = context.visit;
  Puzzle& puzzle = visit.puzzle;
  intent.hurry = context.controls().pressed_anything() && !context.view().in<DrawingMode>();
  if (intent.hurry) visit.showcase.reset();
  if (visit.showcase && visit.showcase->halts(puzzle.world())) return;
  if (visit.showcase && visit.showcase->is_over()) visit.showcase.reset();

  const std::size_t steps_before = puzzle.history().size();
  const Events events = puzzle.step(intent);
  context.events.insert(context.events.end(), events.begin(), events.end());
  // A hint outlasts carrying a stone, but one that counts steps back does not.
  if (puzzle.history().size() != steps_before &&
      (visit.awaits_hint || (visit.hint && visit.hint->advice.kind == Advice::Kind::dead_end)))
    visit.drop_hint();
  for (const Event& event : events) take_note(context, event);
  look_for_lore(context, events);
  if (const ThingId thing = thing_beside_sol(puzzle.rules(), puzzle.world()); thing != ThingId::none)
    meet(context.notebook, puzzle.world().things[thing].noun, context.notices);
}

void go_back(ModeContext& context, bool to_checkpoint) {
  Visit& visit = context.visit;
  if (!to_checkpoint && !visit.puzzle.can_rewind()) return context.notice(Notice::Kind::refused);
  if (to_checkpoint) visit.puzzle.reset();
  // Out of a dead end that a hint has named, one press goes all the way.
  const int steps = to_checkpoint ? 0 : std::max(visit.hint ? visit.hint->advice.steps_back : 0, 1);
  for (int step = 0; step < steps; ++step) visit.puzzle.rewind();
  take_up_again(context);
}

void redo(ModeContext& context) {
  if (!context.visit.puzzle.can_redo()) return context.notice(Notice::Kind::refused);
  context.visit.puzzle.redo();
  take_up_again(context);
}

}  // namespace rephrased
