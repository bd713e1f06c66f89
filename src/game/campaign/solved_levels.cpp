#include "game/campaign/solved_levels.hpp"

#include <algorithm>

namespace rephrased {
namespace {

std::vector<SharedLevel> levels_at_hand(const Game& game) {
  std::vector<SharedLevel> levels =
      game.all_content().for_story(game.profile().open_key().story)->campaign.all_and_retired();
  std::ranges::copy(game.all_content().mod_levels(), std::back_inserter(levels));
  // It may have been read from its file again, or be in no list.
  const SharedLevel& current = game.level_visit().level;
  const auto listed = std::ranges::find(levels, puzzle_key(*current),
                                        [](const SharedLevel& level) { return puzzle_key(*level); });
  (listed == levels.end() ? levels.emplace_back() : *listed) = current;
  return levels;
}

}  // namespace

std::vector<std::string> solved_levels(const Game& game) {
  const std::optional<std::string>& pack = game.level_visit().pack;
  std::vector<std::string> ids;
  for (const SharedLevel& level : levels_at_hand(game)) {
    if (pack_of(*level) == pack && game.notebook().solved_in(pack).contains(level->key()))
      ids.push_back(level->id);
  }
  return ids;
}

std::vector<std::string> unfinished_levels(const Game& game) {
  const Profile& profile = game.profile();
  std::set<std::string> kept;
  for (const auto& [file, stored] : profile.save(profile.open_key()).puzzles) kept.insert(stored->level);

  std::vector<std::string> ids;
  for (const SharedLevel& level : levels_at_hand(game)) {
    if (level == game.level_visit().level) {
      if (game.level_visit().puzzle.is_in_progress()) ids.push_back(level->id);
    } else if (kept.contains(puzzle_key(*level))) {
      Puzzle puzzle(rules_for(*level));
      if (profile.restore(puzzle, *level, false).is_resumed) ids.push_back(level->id);
    }
  }
  return ids;
}

}  // namespace rephrased
