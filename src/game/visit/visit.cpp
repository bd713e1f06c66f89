#include "game/visit/visit.hpp"

#include <algorithm>

namespace rephrased {

Visit::Visit(SharedLevel visited, const Level& in_play)
    : level(std::move(visited)), puzzle(rules_for(*level->content, in_play)) {}

Level Visit::level_in_play() const {
  Level in_play = puzzle.rules().level;
  in_play.things.resize(index_of(puzzle.rules().sol));
  return in_play;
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
