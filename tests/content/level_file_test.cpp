#include <regex>

#include "base/hash.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

std::string faults_in(const std::string& text) {
  Faults faults;
  read_level(text, "bad.toml", shipped(), faults);
  std::string all;
  for (const Fault& fault : faults) all += describe(fault) + "\n";
  return all;
}

std::uint64_t opening_hash(const std::string& text) {
  Faults faults;
  const SharedLevel level = read_level(text, "level.toml", shipped(), faults);
  if (!level) throw std::runtime_error(describe(faults.front()));
  return hash_of(TestGame(level).world());
}

TEST(LevelFile, EachFaultHasItsFileLineAndCause) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"thing = [{noun = 'DOR', at = [1, 0]}]", R"(unknown word "DOR"; did you mean "DOOR"?)"},
      {"thing = [{noun = 'OPEN', at = [1, 0]}]", "OPEN is a verb"},
      {"thing = [{noun = 'ROCK', at = [9, 0]}]", "[9, 0] is outside the level"},
      {"thing = [{noun = 'ROCK', at = [1, 0], statuses = ['frozn']}]", R"(did you mean "frozen"?)"},
      {"rune = [{word = 'OPEN', at = [2, 0]}]", "[2, 0] is a void"},
      {"voise = []", R"(did you mean "voice"?)"},
      {"voice = ['ROCK']", "ROCK is always heard"},
      {"altar = [{at = [0, 0], slots = ['ROCK']}]", "a list of rows"},
      {"insight = = 3", ""},
      {"needs = ['ROCK', }", ""},
  };
  for (const auto& [keys, cause] : cases)
    EXPECT_THAT(faults_in(level_text("11.1", keys)),
                testing::AllOf(testing::StartsWith("bad.toml:9: "), HasSubstr(cause)));
}

TEST(LevelFile, AFaultInTheGroundNamesItsOwnRow) {
  EXPECT_THAT(faults_in(level_text("111 1x1 111")), testing::StartsWith("bad.toml:5: "));
  EXPECT_THAT(faults_in(level_text("111 111 11", "goal = [0, 0]")), testing::StartsWith("bad.toml:6: "));
}

TEST(LevelFile, ARefusalStatesTheLimit) {
  EXPECT_THAT(faults_in(level_text(std::string(257, '1'))), HasSubstr("256"));
  std::string sea;
  for (int row = 0; row < 200; ++row) sea += std::string(256, '~') + " ";
  EXPECT_THAT(faults_in(level_text(sea)), HasSubstr("the limit is 50000"));
}

TEST(LevelFile, SceneryThatWouldFillTheMemoryIsRefused) {
  std::string crowd;
  for (int i = 0; i < 20'000; ++i) crowd += "{model = 'shore_scribe', at = [0, 0]},\n";
  Faults faults;
  EXPECT_FALSE(
      read_level(level_text("11", fmt::format("scenery = [{}]", crowd)), "crowd.toml", shipped(), faults));
  EXPECT_THAT(first_error(faults), HasSubstr("over the limit of 3000000 triangles"));
}

TEST(LevelFile, ALaterFormatIsNamedAndNotGuessedAt) {
  EXPECT_EQ(faults_in("format = 99\nshape = 'new'\n"),
            "bad.toml:1: format 99 needs a newer version of the game; this one reads format 1\n");
}

TEST(LevelFile, AsPeopleTypeItGivesTheSameWorld) {
  const std::string clean = level_text(
      "11~1 1121", "thing = [{noun = 'DOOR', at = [1, 1], statuses = ['broken'], facing = 'west'}]");
  const auto with = [&clean](const char* from, const char* to) {
    return std::regex_replace(clean, std::regex(from), to);
  };
  for (const std::string& typed :
       {with("\n", "\r\n"), with("\n", "  \n\n"), with("\n", "\n\t"), "\xEF\xBB\xBF" + clean,
        with("DOOR", " door "), with("broken", "Broken"), with("west", "WEST"), with("noun", "Noun")})
    EXPECT_EQ(opening_hash(typed), opening_hash(clean)) << typed;
}

TEST(LevelFile, NoDamageToAShippedLevelCrashesTheReaderOrTheGame) {
  constexpr std::array<std::string_view, 12> splinters{"",   "-1", "99999999999", "[", "]", "\"",
                                                       "\n", "~",  ".",           "0", "9", "\xFF"};
  int loaded = 0;
  for (int seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    std::string text =
        text_of(to_path(shipped().campaign.levels[seed % shipped().campaign.levels.size()].level->file));
    text.replace(random.below(static_cast<int>(text.size())), random.below(3),
                 splinters[random.below(splinters.size())]);
    Faults faults;
    const SharedLevel level = read_level(text, "level.toml", shipped(), faults);
    ASSERT_EQ(level == nullptr, count_errors(faults) > 0) << text;
    if (!level) continue;
    TestGame(level).play("down W; wait 0.5");
    ++loaded;
  }
  EXPECT_GT(loaded, 200);
}

}  // namespace
}  // namespace rephrased
