// The words that the player has: those met, those drawn, and the six on the orbital.
#pragma once

#include <span>
#include <utility>

#include "content/levels/level_file.hpp"
#include "language/grammar.hpp"
#include "language/lexicon.hpp"
#include "saves/progress.hpp"

namespace rephrased {

inline constexpr std::size_t orbital_capacity = 6;

class Notebook {
public:
  // `lexicon` must outlive this. Words that it lacks stay in the progress, unseen.
  Notebook(const Lexicon& lexicon, Progress progress);

  const Progress& progress() const { return progress_; }
  std::span<const WordId> known() const { return known_; }
  std::span<const WordId> stored() const { return stored_; }  // Newest first.
  bool has_drawn(WordId word) const { return levels_drawn_in(word) > 0; }
  bool is_fluent(WordId word) const;

  void enter_level(const LevelFile& level) {
    if (std::exchange(progress_.level, level.key()) != progress_.level) progress_.last_orb.reset();
  }
  void note_in_palace(bool is_in) { progress_.is_in_palace = is_in; }
  // Returns whether the optional level is new to him.
  bool note_found(const std::string& level) { return progress_.found.insert(level).second; }
  void note_orb(Cell orb) { progress_.last_orb = orb; }
  // These two count in the pack, if one is given.
  void note_solved(const std::optional<std::string>& pack, const LevelFile& level, int moves);
  void unlock_drawing(const std::optional<std::string>& pack = {}) {
    (pack ? progress_.packs[*pack].drawing : progress_.drawing) = true;
  }
  // The story's quill counts in packs too.
  bool has_drawing(const std::optional<std::string>& pack) const;
  const std::map<std::string, int>& solved_in(const std::optional<std::string>& pack) const;

  // He is given all that the level would have taught him.
  void note_skipped(const LevelFile& level);
  void note_remembered(const LevelFile& level) { progress_.remembered.insert(level.key()); }

  void note_seen(WordId noun, WordId verb) { progress_.seen.insert(spell(*lexicon_, {noun, verb})); }
  bool has_seen(WordId noun, WordId verb) const {
    return progress_.seen.contains(spell(*lexicon_, {noun, verb}));
  }

  bool understands(WordId word) const { return progress_.understood.contains((*lexicon_)[word].name); }
  std::vector<WordId> understood() const;  // In the order of `known`.
  // Returns whether he did not already.
  bool understand(WordId word);

  bool has_found(const LevelFile& level, const Lore& lore) const {
    return progress_.lore.contains(level.key_of(lore));
  }
  // Returns whether it is new to him.
  bool note_lore(const LevelFile& level, const Lore& lore) {
    return progress_.lore.insert(level.key_of(lore)).second;
  }
  void note_visited(const LevelFile& region) { progress_.visited.insert(region.key()); }
  void note_closing(Closing closing) { progress_.closing = std::move(closing); }
  void note_going_down(bool is_going) { progress_.is_going_down = is_going; }

  // Returns whether the word is new.
  bool meet(WordId word);
  // Returns whether it is the first time.
  bool note_made(const Sentence& sentence) {
    return progress_.made.insert(spell(*lexicon_, sentence)).second;
  }
  void note_drawn(WordId word, const std::string& level);

  // A seventh word drops the oldest, and a duplicate becomes the newest.
  void store(WordId word);

private:
  std::size_t levels_drawn_in(WordId word) const;
  std::vector<WordId> ids_of(const std::vector<std::string>& names) const;

  const Lexicon* lexicon_;
  Progress progress_;
  std::vector<WordId> known_;
  std::vector<WordId> stored_;
};

}  // namespace rephrased
