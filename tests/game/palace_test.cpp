
#include "base/text.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

Game knowing(std::size_t words) {
  Progress progress;
  for (const std::string_view name : shipped().words.lexicon.names()) progress.known.emplace_back(name);
  progress.known.resize(words);
  return {shipped(), level_of(meadow, "voice = []"), progress};
}

TEST(Palace, AnOrbLeadsThereAndBackToTheSamePlaceAndFacing) {
  TestGame s(meadow, "orb = [{at = [3, 2]}]\nthing = [{noun = 'ROCK', at = [5, 1]}]");
  s.play("say FLOAT ROCK; walk 2 2; wait 1");
  const std::uint64_t outside = hash_of(s.world());
  s.play("tap F; wait 0.5");
  ASSERT_NE(s.game.view().palace(), nullptr);

  const Cell orb = s.game.level()->orbs.at(0);
  s.play(fmt::format("use {} {}", orb.x, orb.y));
  EXPECT_EQ(s.game.view().palace(), nullptr);
  EXPECT_EQ(hash_of(s.world()), outside);
  EXPECT_EQ(s.play("rewind").world().things[ThingId{0}].height, 1);
}

TEST(Palace, TheOrbThatLedThereIsNoted) {
  TestGame s(shipped().campaign.find("what-was-broken"));
  const Cell orb = s.game.level()->orbs.at(0);
  EXPECT_EQ(s.play(fmt::format("use {} {}", orb.x, orb.y)).game.notebook().progress().last_orb, orb);
}

TEST(Palace, RingsGrowAndEachWordKeepsAPlinthOfItsOwn) {
  std::vector<int> widths;
  for (const std::size_t words : {0, 8, 9, 40}) {
    TestGame s(knowing(words));
    const Level& hall = s.play("tap Tab; wait 1").game.rules().level;
    const Cell middle = s.game.level()->orbs.at(0);
    std::set<Cell> cells;
    for (std::size_t i = 0; i < hall.runes.size(); ++i) {
      EXPECT_EQ(hall.runes[i].place.cell, middle + plinth_place(i));
      cells.insert(hall.runes[i].place.cell);
    }
    EXPECT_EQ(cells.size(), words);
    widths.push_back(hall.ground.width());
  }
  EXPECT_TRUE(widths[0] == widths[1] && widths[1] < widths[2] && widths[2] < widths[3]);
}

TEST(Palace, AMissingModsWordKeepsItsPlinthEmpty) {
  TestGame s(Game(shipped(), level_of(meadow), {.known = {"QUAKE", "OPEN"}}));
  s.play("tap Tab; wait 1");
  EXPECT_EQ(s.game.rules().level.runes.at(0).place.cell, s.game.level()->orbs.at(0) + plinth_place(1));
  EXPECT_THAT(s.game.progress_to_save().known, ElementsAre("QUAKE", "OPEN"));
}

TEST(Palace, StarsAreNavigatedOrClickedAndOnlyThere) {
  TestGame s(knowing(10));
  EXPECT_EQ(s.play("tap V").game.view().mode(), "walk");
  s.play("tap pad.View; wait 1; tap pad.RT; tap pad.Right; tap pad.Down");
  ASSERT_EQ(s.game.view().mode(), "stars");
  EXPECT_EQ(s.game.view().stars()->word(), s.game.notebook().known()[8]);
  s.input.feed(raw::Pointer{.over = raw::Pointer::Over::item, .item = 3});
  EXPECT_EQ(s.play("tap mouse.Left").game.view().stars()->word(), s.game.notebook().known()[3]);
  EXPECT_EQ(s.play("tap pad.RT").game.view().mode(), "walk");
}

TEST(Palace, KeepsTheEffectsSeenAndPlaysMemoriesAgain) {
  TestGame s(shipped().campaign.find("what-was-broken"));
  s.play("say OPEN LIGHT; say REPAIR DOOR; say OPEN DOOR; use 5 0; tap Tab; wait 1");
  EXPECT_TRUE(s.game.notebook().has_seen(word("DOOR"), word("REPAIR")));
  EXPECT_FALSE(s.game.notebook().has_seen(word("LIGHT"), word("OPEN")));
  const Cell memory = s.game.view().palace()->memories.at(0).cell;
  s.play(fmt::format("walk {} {}; tap F", memory.x, memory.y));
  EXPECT_EQ(s.game.view().recollection().level, shipped().campaign.story().front());
}

TEST(Palace, AnyNumberOfMemoriesHaveAPlaceEachInAHallThatKeepsItsLook) {
  for (const std::size_t count : {42, 108, 454, 2000}) {
    Content content = shipped();
    Progress progress{.remembered = {"waking"}};
    content.campaign.chapters.front().memories.assign(count, content.campaign.levels.front().level);
    const Palace palace = build_palace(content, progress);
    std::set<Cell> cells;
    for (const auto& memory : palace.memories) {
      EXPECT_EQ(palace.hall->level.ground.height(memory.cell), 1);
      cells.insert(memory.cell);
    }
    EXPECT_EQ(cells.size(), count);
    EXPECT_FALSE(palace.hall->terrain.is_vast());
  }
}

}  // namespace
}  // namespace rephrased
