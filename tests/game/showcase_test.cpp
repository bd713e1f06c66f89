
#include "base/text.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

constexpr std::string_view field = "111111111111 111111111111 111111111111";

std::string rocks(std::initializer_list<int> columns) {
  std::string list;
  for (const int x : columns) list += fmt::format("{{noun = 'ROCK', at = [{}, 1]}}, ", x);
  return fmt::format("thing = [{}]", list);
}

// The ticks in which the game ran and the world did not.
int halted_in(TestGame& s, const std::string& steps) {
  int halted = 0;
  s.after_tick = [&] {
    halted += s.game.view().showcase() && s.game.view().showcase()->is_holding() ? 1 : 0;
  };
  s.play(steps).after_tick = nullptr;
  return halted;
}

TEST(Showcase, HoldsOnAtMostThreeTargetsAndTouchingThingsAreOne) {
  for (const auto& [things, holds] : {std::pair(rocks({5}), 1),
                                      {rocks({3, 4, 5}), 1},
                                      {rocks({3, 4, 9}), 2},
                                      {rocks({2, 4, 6, 8, 10}), 3}}) {
    TestGame s(field, things);
    EXPECT_EQ(halted_in(s, "say WET ROCK"), holds * to_ticks(0.6)) << things;
  }
}

TEST(Showcase, TheRingIsHaltedBeforeItReachesTheNextTarget) {
  TestGame s(field, rocks({3, 10}));
  std::set<std::size_t> wet_while_holding;
  s.after_tick = [&] {
    if (s.game.view().showcase() && s.game.view().showcase()->is_holding())
      wet_while_holding.insert(s.all<event::Affected>().size());
  };
  s.play("say WET ROCK");
  EXPECT_THAT(wet_while_holding, ElementsAre(1, 2));
}

TEST(Showcase, IsInFullOnlyTheFirstTimeAndChangesNoResult) {
  TestGame s(field, rocks({3, 10}));
  EXPECT_GT(halted_in(s, "say FLOAT ROCK"), 0);
  const std::uint64_t first = hash_of(s.world().things[ThingId{1}]);
  EXPECT_EQ(halted_in(s, "rewind; say ROCK FLOAT"), 0);
  EXPECT_EQ(hash_of(s.world().things[ThingId{1}]), first);
  EXPECT_TRUE(s.game.notebook().progress().made.contains("ROCK FLOAT"));
}

TEST(Showcase, ALeadNeverHaltsTheRing) {
  TestGame s(field, "showcase = 'lead'\n" + rocks({3, 10}));
  EXPECT_EQ(halted_in(s, "say WET ROCK"), 0);
}

TEST(Showcase, AnyPressSkipsIt) {
  TestGame s(field, rocks({3, 6, 10}));
  s.play("draw WET; draw ROCK; tap pad.X; tap pad.B; tap pad.Right; tap pad.B; wait 0.2");
  ASSERT_TRUE(s.game.view().showcase() && s.game.view().showcase()->is_holding());
  EXPECT_EQ(halted_in(s, "tap pad.A; wait 1"), 0);
  EXPECT_FALSE(s.world().watching);
}

}  // namespace
}  // namespace rephrased
