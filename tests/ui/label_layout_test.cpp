#include "ui/labels/label_layout.hpp"

#include "base/hash.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

constexpr Box whole_page{{0, 0}, {1280, 800}};

bool covers(const Box& box, Disc disc) {
  const Vec2 nearest{std::clamp(disc.centre.x, box.low.x, box.high.x),
                     std::clamp(disc.centre.y, box.low.y, box.high.y)};
  return length(nearest - disc.centre) < disc.radius - 3;
}

bool overlap(const Box& a, const Box& b) {
  return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

TEST(LabelLayout, ALoneLabelStandsJustOverItsSubject) {
  LabelLayout layout;
  layout.begin({}, whole_page, 0);
  const Box box = layout.place("DOOR", {{600, 400}, 30}, {100, 40}, 0);
  EXPECT_NEAR(box.low.x, 550, 0.1);
  EXPECT_NEAR(box.low.y, 438, 0.1);
}

TEST(LabelLayout, ATallThingIsNamedFromBesideIt) {
  const std::vector<Disc> door{{{600, 400}, 40}, {{600, 460}, 40}, {{600, 520}, 40}};
  LabelLayout layout;
  layout.begin(door, whole_page, 0);
  const Box box = layout.place("DOOR", door[0], {140, 48}, 0);
  for (const Disc part : door) EXPECT_FALSE(covers(box, part));
  EXPECT_LT(length(box.at({0.5F, 0.5F}) - door[0].centre), 130);
}

TEST(LabelLayout, InAHuddleNoLabelCoversAThingOrAnotherOrLeavesTheScreen) {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const Vec2 middle{random.between(150, 1130), random.between(150, 650)};
    std::vector<Disc> things(5);
    for (Disc& thing : things) thing = {middle + Vec2{random.around(110), random.around(70)}, 28};
    LabelLayout layout;
    layout.begin(things, whole_page, 0);
    std::vector<Box> boxes;
    for (const Disc subject : things) {
      const Box box = layout.place(fmt::to_string(boxes.size()), subject, {random.between(80, 150), 40}, 0);
      EXPECT_TRUE(whole_page.holds(box.low + Vec2{1, 1}) && whole_page.holds(box.high - Vec2{1, 1})) << seed;
      for (const Disc thing : things) EXPECT_FALSE(covers(box, thing)) << seed;
      for (const Box& other : boxes) EXPECT_FALSE(overlap(box, other)) << seed;
      boxes.push_back(box);
    }
  }
}

TEST(LabelLayout, ALabelGlidesOutOfTheWayAndDoesNotDartBack) {
  LabelLayout layout;
  float seconds = 0;
  const auto middle_with = [&](std::vector<Disc> obstacles) {
    layout.begin(std::move(obstacles), whole_page, seconds += 1.0F / 60);
    return layout.place("ROCK", {{600, 400}, 30}, {100, 40}, 0).at({0.5F, 0.5F});
  };
  const Vec2 first = middle_with({});
  const Disc sol{first, 25};
  const Vec2 next = middle_with({sol});
  Vec2 last;
  for (int frame = 0; frame < 60; ++frame) last = middle_with({sol});
  EXPECT_GT(length(last - first), 60);
  EXPECT_LT(length(next - first), length(last - first) / 3);
  EXPECT_LT(length(middle_with({}) - last), 1);
}

}  // namespace
}  // namespace rephrased
