// The words that the player has: those met, those drawn, and the six on the orbital.
#pragma once

#include <span>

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

  void enter_level(std::string id) { progress_.level = std::move(id); }
  void unlock_drawing() { progress_.drawing = true; }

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
