// Which set of strokes is which word, on the floor or on the tablet.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "glyph/strokes.hpp"
#include "language/lexicon.hpp"

namespace rephrased {

enum class Board : std::uint8_t { floor, tablet };

Names stroke_names(Board board);
// The line of a word's record that gives it this pattern, with the strokes sorted.
std::string pattern_payload(Board board, const Strokes& strokes);

// The fewest strokes by which two floor drawings differ, at any turn.
int glyph_distance(const Strokes& a, const Strokes& b);

// The first turn at which the body has all of a drawing's strokes.
std::optional<int> drawing_turn(const Strokes& drawing);

struct PatternFault {
  enum class Kind : std::uint8_t {
    no_word,
    no_strokes,
    bad_stroke,
    duplicate,
    undrawable,
    wrong_class,
    too_close,
    nested,  // Only a warning.
  };

  Kind kind = Kind::no_word;
  std::string cause;
  WordId other = WordId::none;  // That it clashes with.
};

class Patterns {
public:
  explicit Patterns(Board board) : board_(board) {}

  // A pattern with a fault is refused, unless the fault is only that it is nested.
  std::optional<PatternFault> add(const Lexicon& lexicon, WordId word, std::span<const std::string> names);

  // In place of any that the word has.
  void set(WordId word, const Strokes& strokes);
  // What would be wrong with adding it. `self` is a word whose own pattern is to be overlooked.
  std::optional<PatternFault> fault_of(const Lexicon& lexicon, const Strokes& strokes, WordClass word_class,
                                       WordId self = WordId::none) const;
  // The most alike, and by how many strokes it differs.
  std::pair<WordId, int> nearest(const Strokes& strokes, WordId self = WordId::none) const;
  Board board() const { return board_; }

  // Empty for a word with no pattern.
  Strokes of(WordId word) const;

  // Exact and in any order; on the floor, at any turn.
  std::optional<WordId> match(const Strokes& drawing) const;

  // The one stroke to add or take away that would make a floor drawing one of these words.
  StrokeId near_miss(const Strokes& drawing, int turn, std::span<const WordId> words) const;

private:
  struct Entry {
    WordId word = WordId::none;
    Strokes strokes;
  };

  Board board_;
  std::vector<Entry> entries_;
};

}  // namespace rephrased
