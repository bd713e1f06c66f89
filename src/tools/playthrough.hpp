// What the bot shows of a level by playing one of its scripts.
#pragma once

#include <set>

#include "content/content.hpp"
#include "saves/progress.hpp"

namespace rephrased {

struct Playthrough {
  std::optional<Fault> fault;
  World world;  // This and the next two are at the end.
  Progress progress;
  std::string doorway;  // The level of the one that is in reach.
  int moves = 0;
  bool has_changed_something = false;
  Mechanics mechanics;
  // The words that it drew before the level had shown them.
  std::set<WordId> drawn_unseen;
};

Playthrough play_through(const Content& content, const SharedLevel& level, const LevelScript& script,
                         Progress progress = {});

}  // namespace rephrased
