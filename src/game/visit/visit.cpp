#include "game/visit/visit.hpp"

#include <algorithm>

namespace rephrased {
namespace {

Level with_memories(Level level, std::optional<int> memories) {
  level.memories = memories.value_or(level.memories);
  return level;
}

}  // namespace

Visit::Visit(SharedLevel visited, std::optional<int> memories)
    : level(std::move(visited)), puzzle(rules_for(*level->content, with_memories(level->level, memories))) {}

Level Visit::level_in_play() const {
  return with_memories(level->level, puzzle.rules().level.memories);
}

void Visit::drop_hint() {
  hint.reset();
  awaits_hint = false;
}

void Visit::interrupt() {
  walker = {};
  click_queue = {};
  prospect.reset();
  showcase.reset();
  drop_hint();
}

void Visit::close_modes(Notices& notices) {
  for (const Mode& mode : modes) {
    if (const auto* drawing = std::get_if<DrawingMode>(&mode)) drawing->put_away(*this, notices);
  }
  modes.erase(modes.begin() + 1, modes.end());
}

}  // namespace rephrased
