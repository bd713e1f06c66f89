#include "glyph/free_pattern.hpp"

#include <algorithm>
#include <tuple>

#include "base/hash.hpp"
#include "glyph/floor.hpp"
#include "glyph/tablet_graph.hpp"

namespace rephrased {
namespace {

bool are_joined(Board board, StrokeId a, StrokeId b) {
  if (board == Board::floor)
    return floor_stroke(a).touches(floor_stroke(b).first) || floor_stroke(a).touches(floor_stroke(b).second);
  const TabletStroke first = tablet_stroke(a);
  const TabletStroke second = tablet_stroke(b);
  return first.from == second.from || first.from == second.to || first.to == second.from ||
         first.to == second.to;
}

Strokes scribble(Board board, int length, Random& random) {
  const Strokes offered = board == Board::floor ? strokes_at(0) : whole_tablet;
  Strokes strokes;
  for (std::vector<StrokeId> next = ids_of(offered); static_cast<int>(strokes.count()) < length;) {
    strokes.set(next[random.below(static_cast<int>(next.size()))]);
    next = ids_of(offered & ~strokes);
    std::erase_if(next, [&](StrokeId id) {
      return std::ranges::none_of(ids_of(strokes),
                                  [&](StrokeId inked) { return are_joined(board, id, inked); });
    });
  }
  return strokes;
}

}  // namespace

Strokes find_free_pattern(const Lexicon& lexicon, const Patterns& taken, WordClass word_class,
                          std::string_view seed) {
  constexpr int shortest = 4;
  constexpr int longest = 10;
  constexpr int tries = 60;
  Hash hash;
  for (const char letter : seed) hash.add(letter);
  Random random(hash.value());

  Strokes best;
  for (int length = shortest; length <= longest && best.none(); ++length) {
    for (int i = 0, farthest = 0; i < tries; ++i) {
      const Strokes strokes = scribble(taken.board(), length, random);
      if (taken.fault_of(lexicon, strokes, word_class)) continue;
      if (const int distance = taken.nearest(strokes).second; distance > farthest)
        std::tie(best, farthest) = std::pair(strokes, distance);
    }
  }
  return best;
}

}  // namespace rephrased
