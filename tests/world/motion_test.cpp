#include <set>

#include "base/hash.hpp"
#include "solver/walking/route.hpp"
#include "support/test_game.hpp"
#include "world/sol/space.hpp"

namespace rephrased {
namespace {

bool can_cross(std::string_view row, std::string_view keys = "") {
  return TestGame(row, keys).refusal(fmt::format("walk {} 0", row.size() - 1)).empty();
}

TEST(Walking, AJumpClimbsOneMetreOrClearsOneCellButNeverBoth) {
  EXPECT_TRUE(can_cross("123"));
  EXPECT_FALSE(can_cross("13"));
  EXPECT_TRUE(can_cross("1.1"));
  EXPECT_TRUE(can_cross("1~1"));
  EXPECT_FALSE(can_cross("1.2"));
  EXPECT_FALSE(can_cross("9..1"));
}

TEST(Walking, ARockIsAStepAndAShutDoorIsAWall) {
  EXPECT_TRUE(can_cross("113", "thing = [{noun = 'ROCK', at = [1, 0]}]"));
  EXPECT_FALSE(can_cross("111", "thing = [{noun = 'DOOR', at = [1, 0]}]"));
  EXPECT_FALSE(can_cross("414", "thing = [{noun = 'DOOR', at = [1, 0]}]"));
  EXPECT_TRUE(can_cross("111", "thing = [{noun = 'DOOR', at = [1, 0], statuses = ['open']}]"));
  EXPECT_TRUE(can_cross("111", "thing = [{noun = 'DOOR', at = [1, 0], size = 'small'}]"));
}

TEST(Walking, KeysMoveSolRelativeToTheCamera) {
  TestGame s(meadow, "start = [3, 2]");
  s.input.feed(raw::CameraHeading{90});
  EXPECT_EQ(s.play("down W; wait 0.5; up W; wait 0.2").sol().cell, (Cell{5, 2}));
}

TEST(Walking, WithSinglePressesOnePressIsOneCellAndHeClimbsByHimself) {
  TestGame s("1121", "start = [1, 0]");
  s.input.feed(raw::CameraHeading{0});
  EXPECT_EQ(s.play("option single_presses 1; tap D; wait 1").sol(), (Footing{{2, 0}, 2}));
}

std::string random_ground(Random& random) {
  constexpr std::string_view marks = "11112223345..~~";
  std::string rows;
  for (int y = 0; y < 6; ++y) {
    for (int x = 0; x < 6; ++x)
      rows += x == 2 && y == 2 ? '3' : x + y == 10 ? '1' : marks[random.below(std::ssize(marks))];
    rows += ' ';
  }
  return rows;
}

TEST(Walking, ARandomPlayerNeverStandsWhereTheWalkingRuleSaysThatHeCannot) {
  std::size_t places = 0;
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    const std::string rows = random_ground(random);
    const auto held = rules_for(shipped(), level_of(rows, "start = [2, 2]")->level);
    const Rules& rules = *held;
    const World start = begin(rules);
    World world = start;
    std::set<Footing> stood;
    Intent intent;
    for (int tick = 0; tick < 3000; ++tick) {
      if (random.chance(0.06F)) intent.move = {random.below(2001) - 1000, random.below(2001) - 1000};
      intent.jump = random.chance(0.05F);
      step(rules, world, intent);
      if (underfoot(rules, world).bears()) stood.insert(world.sol.at.footing());
    }
    for (const Footing footing : stood)
      EXPECT_TRUE(find_route(rules, start, [&](Footing f) { return f == footing; })) << rows << footing;
    places += stood.size();
  }
  EXPECT_GT(places, 1000);
}

TEST(Walking, TheBotReachesEveryCellThatTheWalkingRuleAllows) {
  int walks = 0;
  for (int seed = 0; seed < 25; ++seed) {
    Random random(seed);
    const std::string rows = random_ground(random);
    const SharedLevel level = level_of(rows, "start = [2, 2]");
    for (int i = 0; i < 36; ++i) {
      TestGame s(level);
      const Cell cell{i % 6, i / 6};
      if (!find_route(s.game.rules(), s.world(), [&](Footing f) { return f.cell == cell; })) continue;
      EXPECT_EQ(s.refusal(fmt::format("walk {} {}", cell.x, cell.y)), "") << rows;
      ++walks;
    }
  }
  EXPECT_GT(walks, 300);
}

}  // namespace
}  // namespace rephrased
