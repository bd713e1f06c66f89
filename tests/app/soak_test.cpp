#include "app/soak.hpp"

#include "app/bench_rig.hpp"
#include "support/sitting.hpp"

namespace rephrased {
namespace {

TEST(Soak, RandomInputInEachLevelLeavesNothingThatASaveOrResetCannotHandle) {
  const std::unique_ptr<Typesetter> typesetter = bench_fonts(shipped());
  Soak soak(shipped(), *typesetter, 2);
  ASSERT_NO_THROW(soak.go_round(to_ticks(10)));
  EXPECT_GT(soak.sentences, 5);
  EXPECT_GE(soak.modes.size(), 4);
  EXPECT_TRUE(soak.screens.contains(Screen::ending));
}

}  // namespace
}  // namespace rephrased
