#include "glyph/tablet.hpp"

#include <set>

#include "support/test_game.hpp"

namespace rephrased {
namespace {

Vec2 spot_of(const Tablet& tablet, std::string_view name) {
  return tablet.layout().board.at(tablet_stroke(stroke(name, Board::tablet)).midpoint());
}

std::vector<TabletEvent::Kind> kinds_of(const std::vector<TabletEvent>& events) {
  std::vector<TabletEvent::Kind> kinds(events.size());
  std::ranges::transform(events, kinds.begin(), &TabletEvent::kind);
  return kinds;
}

TEST(Tablet, Has21StrokesAllWithinReachOfTheHighlight) {
  EXPECT_EQ(tablet_stroke_names().size(), 21);
  for (StrokeId start = 0; start < tablet_stroke_count; ++start) {
    EXPECT_EQ(tablet_stroke(start).is_circle(), start < 5);
    std::set<StrokeId> reached{start};
    for (int round = 0; round < tablet_stroke_count; ++round) {
      for (const StrokeId from : std::set(reached)) {
        for (int side = 0; side < 4; ++side)
          reached.insert(tablet_neighbour(from, static_cast<Facing>(side)));
      }
    }
    EXPECT_EQ(reached.size(), 21);
  }
  EXPECT_EQ(tablet_stroke(0).from, (Vec2{0.5F, 0.5F}));
}

TEST(Tablet, TheHighlightMovesAndTogglesAStroke) {
  Tablet tablet(shipped().words.tablet, {});
  tablet.move(Facing::north);
  EXPECT_EQ(tablet.highlighted(), stroke("L01", Board::tablet));
  tablet.toggle();
  EXPECT_EQ(tablet.active(), strokes("L01", Board::tablet));
  tablet.toggle();
  EXPECT_TRUE(tablet.active().none());
}

TEST(Tablet, DefaultColoursPassTheContrastCheckAndDimOnesAreNamed) {
  EXPECT_THAT(illegible_colours({}), IsEmpty());
  EXPECT_THAT(illegible_colours(shipped().tuning.tablet_style), IsEmpty());
  TabletStyle style;
  style.inactive = rgb(0x303560);
  style.bar_text = rgb(0x9999aa);
  EXPECT_THAT(illegible_colours(style), testing::UnorderedElementsAre("inactive", "bar_text"));
}

TEST(Tablet, ACentredAnchorStaysCentredWhenResized) {
  for (const Vec2 size : {Vec2{700, 560}, Vec2{400, 300}})
    EXPECT_EQ(popup_corner({.size = size}, {1280, 800}) + size * 0.5F, (Vec2{640, 400}));
  EXPECT_EQ(popup_corner({.size = {400, 300}, .anchor = {1, 1}, .alignment = {1, 1}}, {1280, 800}),
            (Vec2{880, 500}));
}

TEST(Tablet, ThePayloadIsSortedAndChangesNoData) {
  Tablet tablet(shipped().words.tablet, {}, "OPEN");
  for (const char* name : {"L10", "C03", "L02"}) tablet.press(spot_of(tablet, name));
  EXPECT_TRUE(tablet.copy());
  EXPECT_THAT(tablet.take_events().back().payload, HasSubstr(R"(tablet = ["C03", "L02", "L10"])"));
  EXPECT_EQ(shipped().words.tablet.of(word("OPEN")), fixed_pattern::open);
}

TEST(Tablet, ExposesItsHooks) {
  using enum TabletEvent::Kind;
  Tablet tablet(shipped().words.tablet, {}, "OPEN");
  EXPECT_FALSE(tablet.copy());
  EXPECT_EQ(tablet.press({-50, -50}), Tablet::Press::ignored);
  EXPECT_EQ(tablet.press(spot_of(tablet, "C01")), Tablet::Press::stroke_toggled);
  EXPECT_EQ(tablet.press(tablet.layout().confirm.value().at({0.5F, 0.5F})), Tablet::Press::confirm_handled);
  tablet.copy();
  EXPECT_THAT(kinds_of(tablet.take_events()), testing::IsSupersetOf({changed, invalid_confirm, copied}));
  EXPECT_TRUE(tablet.has_confirm_control());
  EXPECT_FALSE(Tablet(shipped().words.tablet, {.confirm_button = false}).has_confirm_control());
}

TEST(Tablet, ThePointerReachesTheBoardOnlyInAuthoringMode) {
  Tablet tablet(shipped().words.tablet, {});
  EXPECT_EQ(tablet.press(spot_of(tablet, "C01")), Tablet::Press::ignored);
  EXPECT_TRUE(tablet.active().none());
}

}  // namespace
}  // namespace rephrased
