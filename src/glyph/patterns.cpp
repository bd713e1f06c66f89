#include "glyph/patterns.hpp"

#include <algorithm>

#include "glyph/floor.hpp"
#include "glyph/tablet_graph.hpp"

namespace rephrased {
namespace {

using Flaw = PatternFault::Kind;

std::optional<PatternFault> floor_shape_fault(const Strokes& strokes, WordClass word_class) {
  if (!drawing_turn(strokes))
    return PatternFault{Flaw::undrawable, "no turn of the body has all of these strokes"};
  const Strokes heads =
      strokes_of_kind(StrokeKind::head_clockwise) | strokes_of_kind(StrokeKind::head_counter);
  if ((strokes & heads).any() == (word_class == WordClass::noun)) return std::nullopt;
  return PatternFault{Flaw::wrong_class,
                      "a noun's glyph needs a half of the head circle, and a verb's may have none"};
}

}  // namespace

Names stroke_names(Board board) {
  return board == Board::floor ? floor_stroke_names() : tablet_stroke_names();
}

int glyph_distance(const Strokes& a, const Strokes& b) {
  std::size_t fewest = floor_stroke_count;
  for (int steps = 0; steps < turn_count; ++steps) {
    if (const auto other = turned(a, steps)) fewest = std::min(fewest, (*other ^ b).count());
    if (const auto other = turned(b, steps)) fewest = std::min(fewest, (*other ^ a).count());
  }
  return static_cast<int>(fewest);
}

std::optional<int> drawing_turn(const Strokes& drawing) {
  for (int turn = 0; turn < turn_count; ++turn) {
    if (contains(strokes_at(turn), drawing)) return turn;
  }
  return std::nullopt;
}

std::optional<PatternFault> Patterns::add(const Lexicon& lexicon, WordId word,
                                          std::span<const std::string> names) {
  if (word == WordId::none) return PatternFault{Flaw::no_word, "the pattern names no rune"};
  if (names.empty()) return PatternFault{Flaw::no_strokes, "the pattern has no strokes"};
  Strokes strokes;
  for (const std::string& name : names) {
    const auto id = find_name(name, stroke_names(board_));
    if (!id) return PatternFault{Flaw::bad_stroke, unknown_name("stroke", name, stroke_names(board_))};
    if (strokes[*id])
      return PatternFault{Flaw::bad_stroke, concat("stroke ", quote(name), " is listed twice")};
    strokes.set(*id);
  }
  if (board_ == Board::floor) {
    if (auto fault = floor_shape_fault(strokes, lexicon[word].word_class)) return fault;
  }

  std::optional<PatternFault> fault = clash(lexicon, strokes);
  if (!fault || fault->kind == Flaw::nested) entries_.push_back({word, strokes});
  return fault;
}

std::optional<PatternFault> Patterns::clash(const Lexicon& lexicon, const Strokes& strokes) const {
  if (const auto same = match(strokes)) {
    return PatternFault{Flaw::duplicate, concat("the pattern is the same as that of ", lexicon[*same].name)};
  }
  for (const Entry& entry : entries_) {
    const std::string& other = lexicon[entry.word].name;
    if (board_ == Board::floor && glyph_distance(strokes, entry.strokes) < 2) {
      return PatternFault{Flaw::too_close, concat("the glyph is only one stroke away from that of ", other)};
    }
    if (board_ == Board::tablet && (contains(strokes, entry.strokes) || contains(entry.strokes, strokes))) {
      return PatternFault{Flaw::nested, concat("this pattern and that of ", other,
                                               " lie one inside the other, so the shorter can match first")};
    }
  }
  return std::nullopt;
}

Strokes Patterns::of(WordId word) const {
  const auto found = std::ranges::find(entries_, word, &Entry::word);
  return found == entries_.end() ? Strokes{} : found->strokes;
}

std::optional<WordId> Patterns::match(const Strokes& drawing) const {
  for (int steps = 0; steps < (board_ == Board::floor ? turn_count : 1); ++steps) {
    const std::optional<Strokes> tried = turned(drawing, steps);
    if (!tried) continue;
    const auto found = std::ranges::find(entries_, *tried, &Entry::strokes);
    if (found != entries_.end()) return found->word;
  }
  return std::nullopt;
}

StrokeId Patterns::near_miss(const Strokes& drawing, int turn, std::span<const WordId> words) const {
  for (const WordId word : words) {
    for (int steps = 0; steps < turn_count; ++steps) {
      const std::optional<Strokes> glyph = turned(of(word), turn + steps);
      if (glyph && contains(strokes_at(turn), *glyph) && (*glyph ^ drawing).count() == 1) {
        return ids_of(*glyph ^ drawing).front();
      }
    }
  }
  return no_stroke;
}

}  // namespace rephrased
