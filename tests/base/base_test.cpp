#include "base/colour.hpp"
#include "base/integers.hpp"
#include "base/paged.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

TEST(Integers, DivisionRoundsTheSameWayOnBothSidesOfZero) {
  EXPECT_EQ(floor_div(-1, 1000), -1);
  EXPECT_EQ(floor_div(999, 1000), 0);
  EXPECT_EQ(ceil_div(1, 1000), 1);
  EXPECT_EQ(wrap(-1, 8), 7);
}

TEST(Integers, LengthIsRoundedDownAndDoesNotOverflow) {
  EXPECT_EQ(length_of(0, 0), 0);
  EXPECT_EQ(length_of(-3, 4), 5);
  EXPECT_EQ(length_of(1000, 1000), 1414);
  EXPECT_EQ(length_of(256000, 256000), 362038);
}

TEST(Paged, ACopySharesWhatNeitherHasChanged) {
  Paged<int, 4> first(12, 7);
  const Paged<int, 4> second = first;
  first.edit(5) = 1;
  EXPECT_EQ(second[5], 7);
  EXPECT_EQ(first[5], 1);
  EXPECT_EQ(first[1], 7);
  EXPECT_EQ(&first[0], &second[0]);
}

TEST(Text, AnUnknownNameSuggestsTheNearest) {
  constexpr std::array<std::string_view, 3> names{"FREEZE", "FLOAT", "OPEN"};
  EXPECT_EQ(unknown_name("word", "frezee", names), R"(unknown word "frezee"; did you mean "FREEZE"?)");
  EXPECT_EQ(find_name(" float ", names), 1);
}

TEST(Text, QuotedTextCannotSteerATerminalOrFloodIt) {
  EXPECT_EQ(quote("a\x1b[2Jb").find('\x1b'), std::string::npos);
  EXPECT_LT(quote(std::string(10000, 'x')).size(), 100);
}

TEST(Colour, ContrastRunsFromOneToTwentyOne) {
  EXPECT_NEAR(contrast_ratio(rgb(0x000000), rgb(0xffffff)), 21, 1e-6);
  EXPECT_NEAR(contrast_ratio(rgb(0x777777), rgb(0xffffff)), 4.48, 0.01);
  EXPECT_NEAR(contrast_ratio(rgb(0x336699), rgb(0x336699)), 1, 1e-6);
}

TEST(File, AWriteReplacesTheWholeFileUnderAnyName) {
  const Scratch scratch;
  scratch.write("новая папка/é.txt", "a long first version");
  EXPECT_EQ(text_of(to_path(scratch.write("новая папка/é.txt", "short"))), "short");
}

TEST(File, OneOverTheLimitIsRefusedWithTheLimit) {
  const Scratch scratch;
  const Path path = to_path(scratch.write("big.toml", ""));
  std::filesystem::resize_file(path, (largest_file_mib << 20) + 1);
  Faults faults;
  EXPECT_FALSE(read_file(path, faults));
  EXPECT_THAT(faults.at(0).cause, HasSubstr("8 MiB"));
}

}  // namespace
}  // namespace rephrased
