// Click mode: Sol goes and does what was picked.

#include "support/test_game.hpp"

namespace rephrased {
namespace {

constexpr std::string_view hall =
    "stone = [{word = 'FLOAT', at = [1, 0]}, {word = 'OPEN', at = [6, 0]}]\naltar = [{at = [2, 0], slots = "
    "[['carved ROCK', '']]}]\ngoal = [0, 1]";
constexpr std::string_view hall_rows = "1111..1 1111..1";

TEST(ClickMode, ItOffersOnlyWhatSolCanReachAndChange) {
  TestGame s(hall_rows, hall);
  s.play("tap C");
  ASSERT_EQ(s.game.view().mode(), "click");
  EXPECT_EQ(s.game.view().find<ClickMode>()->targets().size(), 2);
}

TEST(ClickMode, ByPadAStoneAndASlotMakeALaw) {
  TestGame s(hall_rows, hall);
  s.input.feed(raw::CameraHeading{0});
  s.play("tap pad.Right; tap pad.A; stick left 1 0; stick left 0 0; tap pad.A; tap pad.Right; wait 5");
  EXPECT_THAT(s.laws(), ElementsAre("ROCK FLOAT"));
  EXPECT_EQ(s.game.view().mode(), "walk");
}

TEST(ClickMode, ByMouseAStoneAndASlotMakeALaw) {
  TestGame s(hall_rows, hall);
  s.play("tap C");
  for (const int item : {1, 0}) {
    s.input.feed(raw::Pointer{.over = raw::Pointer::Over::item, .item = item});
    s.play("tap mouse.Left");
  }
  EXPECT_THAT(s.play("tap C; wait 5").laws(), ElementsAre("ROCK FLOAT"));
}

}  // namespace
}  // namespace rephrased
