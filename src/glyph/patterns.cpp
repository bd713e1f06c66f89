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

std::string pattern_payload(Board board, const Strokes& strokes) {
  std::string list;
  for (const StrokeId id : ids_of(strokes))
    list += fmt::format("{}{}", list.empty() ? "" : ", ", quote(stroke_names(board)[id]));
  return fmt::format("{} = [{}]\n", board == Board::floor ? "floor" : "tablet", list);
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
  Strokes strokes;
  for (const std::string& name : names) {
    const auto id = find_name(name, stroke_names(board_));
    if (!id) return PatternFault{Flaw::bad_stroke, unknown_name("stroke", name, stroke_names(board_))};
    if (strokes[*id])
      return PatternFault{Flaw::bad_stroke, fmt::format("stroke {} is listed twice", quote(name))};
    strokes.set(*id);
  }
  std::optional<PatternFault> fault = fault_of(lexicon, strokes, lexicon[word].word_class);
  if (!fault || fault->kind == Flaw::nested) entries_.push_back({word, strokes});
  return fault;
}

void Patterns::set(WordId word, const Strokes& strokes) {
  std::erase_if(entries_, [word](const Entry& entry) { return entry.word == word; });
  entries_.push_back({word, strokes});
}

std::optional<PatternFault> Patterns::fault_of(const Lexicon& lexicon, const Strokes& strokes,
                                               WordClass word_class, WordId self) const {
  if (strokes.none()) return PatternFault{Flaw::no_strokes, "the pattern has no strokes"};
  if (board_ == Board::floor) {
    if (auto fault = floor_shape_fault(strokes, word_class)) return fault;
  }
  const auto [other, distance] = nearest(strokes, self);
  if (distance == 0)
    return PatternFault{Flaw::duplicate,
                        fmt::format("the pattern is the same as that of {}", lexicon[other].name), other};
  if (board_ == Board::floor && distance == 1)
    return PatternFault{Flaw::too_close,
                        fmt::format("the glyph is only one stroke away from that of {}", lexicon[other].name),
                        other};
  for (const Entry& entry : entries_) {
    if (board_ == Board::tablet && entry.word != self &&
        (contains(strokes, entry.strokes) || contains(entry.strokes, strokes)))
      return PatternFault{
          Flaw::nested,
          fmt::format("this pattern and that of {} lie one inside the other, so the shorter can match first",
                      lexicon[entry.word].name),
          entry.word};
  }
  return std::nullopt;
}

std::pair<WordId, int> Patterns::nearest(const Strokes& strokes, WordId self) const {
  std::pair found(WordId::none, floor_stroke_count);
  for (const Entry& entry : entries_) {
    const int distance = board_ == Board::floor ? glyph_distance(strokes, entry.strokes)
                                                : static_cast<int>((strokes ^ entry.strokes).count());
    if (entry.word != self && distance < found.second) found = {entry.word, distance};
  }
  return found;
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
