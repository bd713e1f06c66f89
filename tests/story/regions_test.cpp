#include "game/campaign/exits.hpp"
#include "player/presenter.hpp"
#include "support/mouse_player.hpp"
#include "support/small_river.hpp"
#include "tools/check.hpp"

namespace rephrased {
namespace {

const char* const a_door = "thing = [{id = 'it', noun = 'DOOR', at = [4, 4]}]";

TEST(Regions, SolWalksFromOneIntoTheNextAndBackWithNoCurtain) {
  const SmallRiver river;
  TestGame s(river.continued("lower", "one two"));
  EXPECT_EQ(s.play("walk 11 2").game.level()->id, "upper");
  EXPECT_EQ(s.sol().cell, (Cell{1, 2}));
  EXPECT_EQ(s.play("walk 0 2").game.level()->id, "lower");
  EXPECT_EQ(s.sol().cell, (Cell{10, 2}));
  EXPECT_EQ(s.count(Notice::Kind::region_crossed), 2);
  EXPECT_EQ(s.count(Notice::Kind::level_entered) + s.count(Notice::Kind::level_left), 0);
  EXPECT_THAT(s.all<event::Won>(), IsEmpty());
}

TEST(Regions, NeitherSolNorTheViewJumpsAtABorder) {
  const SmallRiver river;
  TestGame s(river.continued("lower", "one two"));
  Faults faults;
  const auto typesetter = Typesetter::load(shipped().folder / "fonts", faults);
  Presenter presenter(s.game, *typesetter);
  std::optional<std::pair<glm::vec3, glm::vec3>> before;
  s.after_tick = [&] {
    presenter.observe();
    const Frame frame = presenter.compose({}, {1280, 800}, 1);
    if (before)
      EXPECT_LT(std::max(glm::distance(before->first, frame.hero_at),
                         glm::distance(before->second, frame.view.focus)),
                0.15F);
    before = {frame.hero_at, frame.view.focus};
  };
  s.play("walk 11 2; walk 4 2; walk 0 2; walk 4 2");
  EXPECT_EQ(s.count(Notice::Kind::region_crossed), 2);
}

TEST(Regions, NoSentenceSkipsTheGate) {
  const SmallRiver river("thing = [{noun = 'ROCK', at = [7, 0]}]");
  TestGame s(river.continued("lower", "one"));
  s.play("walk 7 0; say ROCK FLOAT; walk 8 1; walk 11 2");
  EXPECT_EQ(s.game.level()->id, "lower");
  EXPECT_FALSE(s.world().won);
  EXPECT_EQ(s.play("reset").sol().cell, (Cell{1, 2}));
}

TEST(Regions, WhatIsSaidInOneLastsUntilResetWhichLosesNoWin) {
  const SmallRiver river(a_door);
  TestGame s(river.continued("lower", "one two"));
  s.play("say OPEN DOOR; enter one; walk 2 0; use 2 0; walk 11 2; walk 0 2");
  EXPECT_TRUE(s.thing("it").is(Status::open));
  EXPECT_FALSE(s.play("reset").thing("it").is(Status::open));
  EXPECT_EQ(s.play("walk 11 2").game.level()->id, "upper");
}

TEST(Regions, AWinBringsAThingThatObeysTheLawsThatStandAndTakesAnotherAway) {
  const SmallRiver river(
      "thing = [{id = 'new', noun = 'ROCK', at = [4, 4], after = 'one'}, {id = 'old', noun = 'METAL', at = "
      "[5, 4], until = 'one'}]\n"
      "stone = [{word = 'FLOAT', at = [2, 4]}]\naltar = [{at = [2, 3], slots = [['carved ROCK', '']]}]");
  TestGame s(river.continued("lower"));
  EXPECT_TRUE(s.play("take 2 4; put 3 3").thing("new").gone);
  EXPECT_FALSE(s.thing("old").gone);
  s.play("enter one; use 2 0; wait 2");
  EXPECT_EQ(s.thing("new").height, 4);
  EXPECT_TRUE(s.thing("old").gone);
  EXPECT_EQ(s.play("rewind; rewind; wait 2").thing("new").height, 2);
}

TEST(Regions, ADoorwayGoesWithItsThingAndIsThereOnlyWhileThatIsADoor) {
  const SmallRiver river(
      "thing = [{id = 'it', noun = 'ROCK', at = [7, 4], facing = 'west'}]\nstone = [{word = 'DOOR', at = [2, "
      "1]}]\n"
      "altar = [{at = [3, 1], slots = [['carved ROCK', 'carved IS', '']]}]\n"
      "doorway = [{level = 'one', at = [7, 4], thing = 'it'}, {level = 'two', at = [6, 0]}]");
  TestGame s(river.continued("lower"));
  EXPECT_THAT(s.refusal("enter one"), HasSubstr("cannot use"));
  EXPECT_EQ(s.play("take 2 1; put 5 1; enter one").game.level()->id, "one");
}

TEST(Regions, TheMapListsWhereHeHasBeenAndTakesHimThere) {
  const SmallRiver river;
  TestGame s(river.continued("lower", "one two"));
  s.play("walk 11 2; enter three; tap pad.Menu").choose("map");
  const std::vector<MenuRow> rows = s.game.menu().page().rows;
  ASSERT_EQ(rows.size(), 3);
  EXPECT_EQ(rows[0].value, "2 / 2");
  EXPECT_EQ(rows[1].value, "0 / 1");
  EXPECT_EQ(s.choose("lower").play("wait 1").game.level()->id, "lower");
  EXPECT_EQ(s.sol().cell, (Cell{1, 2}));
}

TEST(Regions, AHintSaysWhatCanBeDoneNext) {
  const SmallRiver river("nudge = 'Look up.'\ninsight = 'It floats.'");
  TestGame early(river.continued("lower", "one"));
  EXPECT_THAT(early.play("hint").game.view().hint()->places, ElementsAre(Footing{{6, 0}, 2}));
  TestGame s(river.continued("lower", "one two"));
  EXPECT_EQ(s.play("hint").game.view().hint()->text, "Look up.");
  EXPECT_EQ(s.play("hint").game.view().hint()->text, "It floats.");
  EXPECT_THAT(s.play("walk 11 2; walk 0 2; hint").game.view().hint()->text, HasSubstr("All is won"));
}

TEST(Regions, TheMemoryThatClosesAChapterIsWalkedThroughOnTheWayOut) {
  const SmallRiver river;
  TestGame s(river.continued("lower"));
  EXPECT_EQ(s.play("enter two; walk 2 0; wait 1").game.view().memory_showing()->id, "one");
  EXPECT_FALSE(s.play("use 2 0; enter one; walk 2 0; wait 1").game.view().memory_showing());
  EXPECT_EQ(s.play("use 2 0").game.level()->id, "dream");
  EXPECT_EQ(s.play("walk 2 0; wait 1").game.view().memory_showing()->id, "two");
  EXPECT_EQ(s.play("use 2 0").sol().cell, (Cell{3, 0}));
  EXPECT_EQ(s.play("enter one; use 2 0").game.level()->id, "lower");
}

TEST(Regions, AfterTheFinaleHeWalksDownThroughTheRainToTheSails) {
  const SmallRiver river;
  TestGame s(river.continued("lower", "one two three"));
  EXPECT_EQ(s.play("walk 0 2").game.level()->id, "lower");
  s.play("walk 11 2; use 11 2; use 2 0");
  EXPECT_EQ(s.game.level()->id, "upper");
  EXPECT_TRUE(s.game.view().is_raining());
  EXPECT_EQ(s.play("walk 0 2; walk 0 2").game.level()->id, "quay");
  EXPECT_EQ(s.play("walk 1 2").game.menu().root().screen, Screen::ending);
  EXPECT_FALSE(s.choose("continue continue continue to_title continue").game.view().is_raining());
  EXPECT_EQ(s.play("walk 11 2").game.level()->id, "lower");
}

std::string faults_of_lower(const std::string& keys) {
  const SmallRiver river(keys);
  Faults faults = river.faults();
  if (faults.empty()) check(river.content(), {.levels = {river.content().campaign.find("lower")}}, faults);
  return faults.empty() ? "" : faults.front().cause;
}

TEST(Regions, CheckReplaysEachSecretAndDoorway) {
  const auto secret = [](const char* at, const char* solution) {
    return fmt::format(
        "thing = [{{noun = 'ROCK', at = [7, 0]}}]\n"
        "secret = [{{id = 's', at = {}, model = 'pebble', about = 'a', text = 't', solution = \"{}\"}}]",
        at, solution);
  };
  EXPECT_EQ(faults_of_lower(secret("[8, 0]", "walk 7 0\\nsay ROCK FLOAT\\nwalk 8 0")), "");
  EXPECT_THAT(faults_of_lower(secret("[8, 0]", "walk 7 0")), HasSubstr("does not find the secret"));
  EXPECT_THAT(faults_of_lower(secret("[5, 4]", "walk 5 4")), HasSubstr("can be walked to"));
  EXPECT_THAT(faults_of_lower("doorway = [{level = 'one', at = [8, 0]}, {level = 'two', at = [6, 0]}]"),
              HasSubstr("cannot walk to the doorway"));
  EXPECT_THAT(
      faults_of_lower("thing = [{noun = 'ROCK', at = [7, 0]}]\ndoorway = [{level = 'two', at = [6, 0]}, "
                      "{level = 'one', at = [8, 0], solution = \"walk 7 0\\nsay ROCK FLOAT\\nwalk 8 0\"}]"),
      HasSubstr("draws FLOAT, which the player may not have met"));
  EXPECT_THAT(faults_of_lower("scenery = [{model = 'tree', at = [5, 4], after = 'five'}]"),
              HasSubstr("not in the campaign"));
  EXPECT_THAT(faults_of_lower("scenery = [{model = 'tree', at = [11, 2], solid = 1}]"),
              HasSubstr("is not level with"));
}

TEST(Regions, AClickStopsBesideWhatIsToBeReadAndOnlyWalksToADoorwayThatIsWon) {
  const SmallRiver river(
      "inscription = [{id = 'sign', at = [5, 4], words = ['ROCK'], about = 'a', text = 't'}]");
  TestGame s(river.continued("lower", "one"));
  MousePlayer mouse(s);
  mouse.click_cell({5, 4});
  EXPECT_EQ(steps_between(s.sol().cell, {5, 4}), 1);
  mouse.click_cell({3, 0});
  EXPECT_EQ(s.game.level()->id, "lower");
  mouse.click_cell({3, 0});
  EXPECT_EQ(s.game.level()->id, "one");
}

TEST(Regions, AClickAnywhereInOneIsSafeAndOneOnTheNextTakesHimIntoIt) {
  for (const Chapter& chapter : shipped().campaign.chapters) {
    const LevelFile& region = *chapter.district;
    TestGame s(
        Game(shipped(),
             SaveSlots{{SaveKey{},
                        Save{Progress{.level = region.key(), .drawing = true, .visited = {"the-far-quay"}}}}},
             {}));
    const auto click = [&](Cell cell) {
      const int height = std::max(region.level.ground.height(cell), -1);
      s.input.feed(raw::Pointer{.over = raw::Pointer::Over::ground, .cell = cell, .height = height});
      s.play("tap mouse.Left").input.wait_for_control();
    };
    s.choose("continue");
    for (const Lore& lore : region.lore) click(lore.cell);
    EXPECT_FALSE(s.game.notebook().progress().lore.empty()) << region.id;
    s.play("reset");
    click({-4, region.level.start.y});
    // The first region's west end is behind a gate, and the last has none.
    const bool is_joined = &chapter != &shipped().campaign.chapters.front() && !chapter.is_after_ending;
    EXPECT_EQ(s.game.level().get() != &region, is_joined) << region.id;
  }
}

TEST(Regions, OneIsCheckedAsPartOfItsChapterEvenWhenNamedByItsFile) {
  const Outcome outcome = run_with({"check", shipped().campaign.find("the-orchard")->file});
  EXPECT_EQ(outcome.status, Exit::done) << outcome.errors;
}

}  // namespace
}  // namespace rephrased
