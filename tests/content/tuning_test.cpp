#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

TEST(TuningFile, EachKeyReachesItsNumberAndADimColourIsWarnedOf) {
  const Scratch mod;
  mod.write("tuning.toml", R"(water_return = {lag = 2, carry = 1, lift = 0.5}
orbital = {bearing = 90, distance = 1, height = 2, idle = 3}
overhead = {height = 1, separation = 2, size = 3}
[floor]
retreat_rate = 0.25
reject_colour = "#ff0000"
framing = [0.25, 0.75]
letter_offset = 1
letter_height = 2
letter_size = 40
[tablet]
size = [600, 500]
anchor = [0, 1]
alignment = [1, 0]
padding = 1
node_radius = 2
hit_tolerance = 3
destination_radius = 4
preview_size = 50
preview_gap = 6
bar_height = 70
bar_gap = 8
inactive_thickness = 9
active_thickness = 10
bar_label = "tablet.copy"
inactive = "#303560"
)");
  Faults faults;
  const auto content = load_content(shipped().folder, faults, {mod.folder()});
  ASSERT_TRUE(content);
  ASSERT_EQ(faults.size(), 1);
  EXPECT_THAT(faults[0].cause, HasSubstr("\"inactive\" has too little contrast"));

  const Tuning& t = content->tuning;
  const TabletGeometry& g = t.tablet_geometry;
  EXPECT_THAT((std::array{t.safety.history, t.safety.carry_ticks, t.safety.lift, t.orbital.idle_ticks}),
              ElementsAre(20, 60, 500, 180));
  EXPECT_THAT((std::array{t.orbital.bearing, t.orbital.distance, t.orbital.height, t.overhead.height,
                          t.overhead.separation, t.overhead.size}),
              ElementsAre(90, 1, 2, 1, 2, 3));
  EXPECT_THAT(
      (std::array{t.floor.retreat_rate, t.floor.letter_offset, t.floor.letter_height, t.floor.letter_size}),
      ElementsAre(0.25F, 1, 2, 40));
  EXPECT_THAT((std::array{g.padding, g.node_radius, g.hit_tolerance, g.destination_radius, g.preview_size,
                          g.preview_gap, g.bar_height, g.bar_gap, t.tablet_style.inactive_thickness,
                          t.tablet_style.active_thickness}),
              ElementsAre(1, 2, 3, 4, 50, 6, 70, 8, 9, 10));
  EXPECT_THAT((std::array{t.floor.framing, g.size, g.anchor, g.alignment}),
              ElementsAre(Vec2{0.25F, 0.75F}, Vec2{600, 500}, Vec2{0, 1}, Vec2{1, 0}));
  EXPECT_EQ(t.floor.reject_colour, rgb(0xff0000));
  EXPECT_EQ(t.tablet_style.bar_label, "tablet.copy");
}

}  // namespace
}  // namespace rephrased
