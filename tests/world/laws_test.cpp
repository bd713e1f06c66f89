// How far laws reach, and how they are read and sent out.
#include "base/text.hpp"
#include "language/meaning.hpp"
#include "support/test_world.hpp"

namespace rephrased {
namespace {

TEST(Law, ItReachesWhatGainsItsNounAndLeavesWhatLosesIt) {
  TestWorld t(meadow, "thing = [{noun = 'TREE', at = [1, 1]}, {noun = 'ROCK', at = [3, 1]}]");
  EXPECT_FALSE(t.enact("ROCK FREEZE").rest()[0].is(Status::frozen));
  EXPECT_TRUE(t.enact("ROCK FREEZE; TREE IS ROCK").rest()[0].is(Status::frozen));
  EXPECT_TRUE(t[1].is(Status::frozen));
  EXPECT_FALSE(t.enact("ROCK FREEZE; ROCK IS METAL").rest()[1].is(Status::frozen));
}

TEST(Law, RedefinitionsChainAndStopBeforeAVerbRepeats) {
  const Lexicon& lexicon = shipped().words.lexicon;
  const std::array laws{sentence("OPEN IS BURN"), sentence("BURN IS WET"), sentence("WET IS OPEN")};
  EXPECT_EQ(meaning_of(lexicon, laws, word("OPEN")), word("WET"));
  EXPECT_EQ(meaning_of(lexicon, laws, word("WET")), word("BURN"));
  EXPECT_THAT(
      TestGame(meadow, "altar = [{at = [1, 1], slots = [['OPEN', 'IS', 'ROCK']], mirror = true}]").laws(),
      IsEmpty());
}

TEST(Law, ItsRingStartsAtTheLastStoneAndCrossesTheLevelInASecond) {
  const std::string row(30, '1');
  TestGame s(fmt::format("{} {} {}", row, row, row),
             "thing = [{noun = 'ROCK', at = [4, 1]}, {noun = 'ROCK', at = [29, 1]}]\n"
             "stone = [{word = 'WET', at = [0, 1]}]\naltar = [{at = [1, 0], slots = [['ROCK', '']]}]");
  std::vector<int> ticks;
  s.after_tick = [&] {
    for (const Event& event : s.game.events()) {
      if (std::holds_alternative<event::WaveBegan>(event) || std::holds_alternative<event::Affected>(event))
        ticks.push_back(static_cast<int>(s.world().tick));
    }
  };
  s.play("take 0 1; put 2 0");
  EXPECT_EQ(s.all<event::WaveBegan>().at(0).origin.cell(), (Cell{2, 0}));
  ASSERT_EQ(ticks.size(), 3);
  EXPECT_LT(ticks[1] - ticks[0], 10);
  EXPECT_NEAR(ticks[2] - ticks[0], ticks_per_second, 5);
}

TEST(Command, AWokenWordAndADrawnOneMakeASentenceAndEachKeepsItsOrigin) {
  TestGame s(meadow, "rune = [{word = 'OPEN', at = [1, 0]}]");
  const Wave wave = s.play("draw DOOR; use 1 0; tap Q; down F").world().wave.value();
  EXPECT_EQ(wave.command, sentence("DOOR OPEN"));
  EXPECT_FALSE(wave.words[0].drawn());
  EXPECT_TRUE(wave.words[1].drawn());
}

TEST(Command, AThousandCellsOfWaterFreezeAndAreStillWater) {
  std::string lake;
  for (int y = 0; y < 25; ++y) lake += "1" + std::string(40, '~') + "1 ";
  TestWorld t(lake);
  t.say("WATER FREEZE").rest();
  int frozen = 0;
  for (const ThingId id : t.world.things.named(word("WATER")))
    frozen += t.world.things[id].is(Status::frozen) ? 1 : 0;
  EXPECT_EQ(frozen, 1000);
}

TEST(Altar, ThreeWordsInARowDoNotBeatTwoInAColumnAndAGridIsAtMostTenWide) {
  const TestGame s(meadow,
                   "altar = [{at = [1, 1], slots = [['ROCK', 'SEEK', 'TREE'], ['#', '#', 'FLOAT']]}]");
  EXPECT_THAT(s.laws(), testing::UnorderedElementsAre("ROCK SEEK TREE", "TREE FLOAT"));
  const auto loads_with = [](int width) {
    std::string row;
    for (int x = 0; x < width; ++x) row += "'', ";
    Faults faults;
    const std::string keys = fmt::format("altar = [{{at = [1, 0], slots = [[{}]]}}]", row);
    return read_level(level_text(std::string(14, '1'), keys), "wide.toml", shipped(), faults) != nullptr;
  };
  EXPECT_TRUE(loads_with(10));
  EXPECT_FALSE(loads_with(11));
}

TEST(Altar, StonesMergeInEitherOrder) {
  EXPECT_EQ(merged_word(shipped().words.lexicon, word("WATER"), word("STOP")), word("FREEZE"));
  EXPECT_EQ(merged_word(shipped().words.lexicon, word("STOP"), word("WATER")), word("FREEZE"));
}

}  // namespace
}  // namespace rephrased
