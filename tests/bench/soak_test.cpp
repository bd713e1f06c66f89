#include "bench/soak.hpp"

#include "bench/bench_window.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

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

TEST(Soak, PassesOverAModsFaultyLevel) {
  const Scratch mod;
  mod.write("levels/bare.toml", "format = 1\nname = 'Bare'");
  Faults faults;
  const std::unique_ptr<Content> content = load_content(shipped().folder, faults, {mod.folder()});
  const std::unique_ptr<Typesetter> typesetter = bench_fonts(*content);
  EXPECT_NO_THROW(Soak(*content, *typesetter, 2).go_round(1));
}

}  // namespace
}  // namespace rephrased
