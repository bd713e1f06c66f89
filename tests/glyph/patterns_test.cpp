#include "glyph/patterns.hpp"

#include "glyph/tablet_graph.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

using FaultKind = PatternFault::Kind;

const Words& words() {
  return shipped().words;
}

std::optional<FaultKind> fault_of(Patterns& patterns, WordId id, const std::vector<std::string>& names) {
  const std::optional<PatternFault> fault = patterns.add(words().lexicon, id, names);
  return fault ? std::optional(fault->kind) : std::nullopt;
}

TEST(FloorPatterns, MatchExactlyInAnyOrder) {
  EXPECT_EQ(words().floor.match(strokes("spoke.SW spoke.N spoke.SE")), word("OPEN"));
  EXPECT_FALSE(words().floor.match(strokes("spoke.SW spoke.N")));
  EXPECT_FALSE(words().floor.match(strokes("spoke.SW spoke.N spoke.SE rim.N-NE")));
}

TEST(FloorPatterns, MatchWhenTurned) {
  EXPECT_EQ(words().floor.match(strokes("spoke.NE spoke.S spoke.W")), word("OPEN"));
  EXPECT_EQ(words().floor.match(turned(words().floor.of(word("SEEK")), 2).value()), word("SEEK"));
}

TEST(FloorPatterns, AnInwardArcHasNoOddTurnAndAMirrorImageIsNoMatch) {
  EXPECT_FALSE(turned(words().floor.of(word("SEEK")), 1));
  EXPECT_NE(words().floor.match(strokes("spoke.SW head.N.cw rim.NW-N rim.W-NW rim.SW-W")), word("ROCK"));
}

TEST(FloorPatterns, ShippedShapesAreDrawableAndDistinct) {
  ASSERT_EQ(words().lexicon.size(), 40);
  for (const WordId id : words().lexicon.ids()) {
    EXPECT_TRUE(drawing_turn(words().floor.of(id))) << words().name_of(id);
    for (int turn = 0; turn < turn_count; ++turn) {
      if (const auto shape = turned(words().floor.of(id), turn)) EXPECT_EQ(words().floor.match(*shape), id);
    }
  }
}

TEST(FloorPatterns, AnyTwoGlyphsDifferByTwoStrokesAtEveryTurn) {
  for (const WordId a : words().lexicon.ids()) {
    for (const WordId b : words().lexicon.ids()) {
      for (int turn = 0; turn < turn_count && a != b; ++turn) {
        const auto shape = turned(words().floor.of(a), turn);
        if (shape)
          EXPECT_GE((*shape ^ words().floor.of(b)).count(), 2) << words().name_of(a) << words().name_of(b);
      }
    }
  }
}

TEST(FloorPatterns, ValidationAlsoRefusesWhatCannotBeDrawnOrToldApart) {
  Patterns patterns(Board::floor);
  EXPECT_EQ(fault_of(patterns, word("OPEN"), {"spoke.N", "spoke.S"}), FaultKind::undrawable);
  EXPECT_EQ(fault_of(patterns, word("OPEN"), {"head.N.cw"}), FaultKind::wrong_class);
  EXPECT_EQ(fault_of(patterns, word("ROCK"), {"spoke.N"}), FaultKind::wrong_class);
  EXPECT_EQ(fault_of(patterns, word("OPEN"), {"spoke.N", "spoke.SE"}), std::nullopt);
  EXPECT_EQ(fault_of(patterns, word("STOP"), {"spoke.E", "spoke.SW"}), FaultKind::duplicate);
  EXPECT_EQ(fault_of(patterns, word("STOP"), {"spoke.E"}), FaultKind::too_close);
}

TEST(TabletPatterns, ValidationReportsFourFaultsAndRefusesTheLaterDuplicate) {
  Patterns patterns(Board::tablet);
  EXPECT_EQ(fault_of(patterns, WordId::none, {"L01"}), FaultKind::no_word);
  EXPECT_EQ(fault_of(patterns, word("OPEN"), {}), FaultKind::no_strokes);
  EXPECT_EQ(fault_of(patterns, word("OPEN"), {"L17"}), FaultKind::bad_stroke);
  EXPECT_EQ(fault_of(patterns, word("OPEN"), {"L01", "l01"}), FaultKind::bad_stroke);
  EXPECT_EQ(fault_of(patterns, word("OPEN"), {"L01", "C02"}), std::nullopt);
  EXPECT_EQ(fault_of(patterns, word("DOOR"), {"C02", "L01"}), FaultKind::duplicate);
  EXPECT_EQ(patterns.match(strokes("L01 C02", Board::tablet)), word("OPEN"));
  EXPECT_EQ(fault_of(patterns, word("ROCK"), {"C02", "L01", "L02"}), FaultKind::nested);
}

TEST(TabletPatterns, MatchExactlyInAnyOrder) {
  EXPECT_EQ(words().tablet.match(strokes("L06 C02 L05 L01", Board::tablet)), word("LIGHT"));
  EXPECT_FALSE(words().tablet.match(strokes("L06 C02 L05", Board::tablet)));
  EXPECT_FALSE(words().tablet.match(strokes("L06 C02 L05 L01 L09", Board::tablet)));
}

TEST(TabletPatterns, TheFourFixedOnesAreKept) {
  EXPECT_EQ(fixed_pattern::open, strokes("L01 L02 L03 L04", Board::tablet));
  EXPECT_EQ(fixed_pattern::repair, strokes("L05 L06 L07 L08", Board::tablet));
  EXPECT_EQ(fixed_pattern::door, strokes("C03 L09 L10 L11 L12 L13 L14 L15 L16", Board::tablet));
  EXPECT_EQ(words().tablet.of(word("OPEN")), fixed_pattern::open);
  EXPECT_EQ(words().tablet.of(word("REPAIR")), fixed_pattern::repair);
  EXPECT_EQ(words().tablet.of(word("LIGHT")), fixed_pattern::light);
  EXPECT_EQ(words().tablet.of(word("DOOR")), fixed_pattern::door);
}

TEST(TabletPatterns, EveryWordHasOneAndNoneContainsAnother) {
  for (const WordId a : words().lexicon.ids()) {
    for (const WordId b : words().lexicon.ids())
      EXPECT_EQ(contains(words().tablet.of(a), words().tablet.of(b)), a == b)
          << words().name_of(a) << words().name_of(b);
  }
}

}  // namespace
}  // namespace rephrased
