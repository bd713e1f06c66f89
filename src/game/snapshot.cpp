#include "game/snapshot.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "saves/world_codec.hpp"
#include "saves/world_fit.hpp"

namespace rephrased {

namespace {

// Of what a stored world depends on: a word's kind, traits and behaviours. It is part of the save format.
std::uint64_t print_of(const Content& content, WordId id) {
  const Word& word = content.words.lexicon[id];
  const Body body = word.body.value_or(Body{});
  Hash hash;
  hash.add(word.word_class, word.kind, word.object, body.traits.plain(), body.height);
  for (const std::string& behaviour : word.behaviours) {
    const auto script = std::ranges::find(content.scripts, behaviour, &VerbScript::name);
    hash.add(print_of_text(script == content.scripts.end() ? behaviour : script->text));
  }
  return hash.value();
}

}  // namespace

Save Snapshot::to_save() const {
  if (!level) return {progress};
  StoredPuzzle stored{level->id, level->print};
  for (const WordId word : content->words.lexicon.ids())
    stored.words.emplace_back(content->words.lexicon[word].name, print_of(*content, word));

  std::vector<World> worlds{world};
  for (History left = history; !left.empty() && worlds.size() <= most_saved_steps;)
    worlds.push_back(left.pop());
  const World* earlier = &checkpoint;
  std::ranges::reverse(worlds);
  stored.worlds.reserve(worlds.size());
  for (const World& each : worlds)
    stored.worlds.push_back(encode_world(each, *std::exchange(earlier, &each)));
  stored.moves.assign(moves.end() - std::ssize(worlds), moves.end());
  return {progress, std::move(stored)};
}

bool resume_puzzle(Puzzle& puzzle, const StoredPuzzle& stored, const LevelFile& level,
                   const Content& content) {
  if (stored.level_print != level.print &&
      std::ranges::count(level.earlier_prints, concat(stored.level_print)) == 0)
    return false;
  std::vector<WordId> ids;
  ids.reserve(stored.words.size());
  for (const auto& [name, print] : stored.words) {
    const std::optional<WordId> id = content.words.lexicon.find(name);
    ids.push_back(id && print_of(content, *id) == print ? *id : WordId::none);
  }
  const std::function word_for = [&ids](std::size_t id) { return id < ids.size() ? ids[id] : WordId::none; };

  std::vector<World> worlds;
  for (const std::vector<std::int64_t>& numbers : stored.worlds) {
    std::optional<World> world =
        decode_world(numbers, stored.version, worlds.empty() ? puzzle.checkpoint() : worlds.back(), word_for);
    if (!world || !fits(puzzle.rules(), puzzle.checkpoint(), *world)) return false;
    worlds.push_back(std::move(*world));
  }
  puzzle.resume(std::move(worlds), stored.moves);
  return true;
}

}  // namespace rephrased
