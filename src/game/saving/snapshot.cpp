#include "game/saving/snapshot.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "saves/world_codec.hpp"
#include "saves/world_fit.hpp"

namespace rephrased {
namespace {

std::size_t bytes_as_text(const Numbers& numbers) {
  std::size_t bytes = 0;
  for (const std::int64_t number : numbers) bytes += fmt::format_int(number).size() + 1;
  return bytes;
}

}  // namespace

std::optional<std::string> pack_of(const LevelFile& level) {
  if (level.content->campaign.act_of(level) != 0) return std::nullopt;
  if (!level.mod.empty()) return name_of_mod(level.mod);
  return to_lower(to_text(std::filesystem::absolute(to_path(level.file)).lexically_normal().parent_path()));
}

std::string puzzle_key(const LevelFile& level) {
  const std::optional<std::string> pack = pack_of(level);
  return pack ? fmt::format("{}/{}", *pack, level.key()) : level.key();
}

Snapshot take_snapshot(const Puzzle& puzzle, const LevelFile& level) {
  StoredPuzzle heading{.level = puzzle_key(level),
                       .level_print = level.prints.play,
                       .moves = puzzle.moves_by_step(),
                       .version = world_version};
  const Content& content = *level.content;
  for (const WordId word : content.words.lexicon.ids())
    heading.words.emplace_back(content.words.lexicon[word].name, content.word_prints[index_of(word)].play);
  return {std::move(heading), puzzle.checkpoint(), puzzle.world(), puzzle.history()};
}

// Each world is written as it differs from the one before, and the oldest from the checkpoint.
StoredPuzzle Snapshot::encode() const {
  StoredPuzzle stored = heading;
  World oldest = world;
  std::size_t bytes = 0;
  for (History left = history; !left.empty() && stored.worlds.size() < most_saved_steps;) {
    World earlier = left.pop();
    Numbers numbers = encode_world(oldest, earlier);
    bytes += bytes_as_text(numbers);
    if (bytes > saved_steps_mib << 20) break;
    stored.worlds.push_back(std::move(numbers));
    oldest = std::move(earlier);
  }
  stored.worlds.push_back(encode_world(oldest, checkpoint));
  std::ranges::reverse(stored.worlds);
  stored.moves.erase(stored.moves.begin(), stored.moves.end() - std::ssize(stored.worlds));
  return stored;
}

bool resume_puzzle(Puzzle& puzzle, const StoredPuzzle& stored, const LevelFile& level) {
  const Content& content = *level.content;
  const auto still_holds = [&content](Print saved, const Prints& now,
                                      std::span<const std::string> earlier = {}) {
    return content.print_history.leads_to(saved, [&](Print print) {
      return print == now.play || print == now.text || std::ranges::count(earlier, fmt::to_string(print)) > 0;
    });
  };
  if (!still_holds(stored.level_print, level.prints, level.earlier_prints)) return false;

  std::vector<WordId> ids;
  ids.reserve(stored.words.size());
  for (const auto& [name, print] : stored.words) {
    const std::optional<WordId> id = content.words.lexicon.find(name);
    ids.push_back(id && still_holds(print, content.word_prints[index_of(*id)]) ? *id : WordId::none);
  }
  const std::function word_for = [&ids](std::size_t id) { return id < ids.size() ? ids[id] : WordId::none; };

  std::vector<World> worlds;
  for (const Numbers& numbers : stored.worlds) {
    std::optional<World> world =
        decode_world(numbers, stored.version, worlds.empty() ? puzzle.checkpoint() : worlds.back(), word_for);
    if (!world || !fits(puzzle.rules(), puzzle.checkpoint(), *world)) return false;
    worlds.push_back(std::move(*world));
  }
  puzzle.resume(std::move(worlds), stored.moves);
  return true;
}

}  // namespace rephrased
