// Pointing, speaking, looking, and Redo.
#include "bot/drawing.hpp"
#include "game/looking/description.hpp"
#include "support/mouse_player.hpp"

namespace rephrased {
namespace {

struct Pointing : TestGame {
  using TestGame::TestGame;

  const Prospect& over(std::string_view cell) {
    return *play(fmt::format("mouse cell {}", cell)).game.view().prospect();
  }
  Pointing& click(std::string_view cell, std::string_view button = "Left") {
    play(fmt::format("mouse cell {}; tap mouse.{}", cell, button));
    return *this;
  }
  std::vector<std::string> told() const {
    const Description description = describe(game.view(), game.view().sight().value()).value();
    std::vector<std::string> lines{description.title};
    for (const Description::Line& line : description.lines) lines.push_back(line.text);
    return lines;
  }

  MousePlayer mouse{*this};
};

TEST(PointAndGo, TheWayShowsFirstAndAPlaceOutOfReachSaysSo) {
  Pointing s("33311..1 33311..1", "start = [1, 0]");
  EXPECT_EQ(s.over("0 1").way, Prospect::Way::open);
  EXPECT_EQ(s.over("4 0").way, Prospect::Way::one_way);
  EXPECT_EQ(s.over("4 0").route.back().to, (Footing{{4, 0}, 1}));
  EXPECT_EQ(s.over("7 0").way, Prospect::Way::none);
  EXPECT_EQ(s.click("7 0").count(Notice::Kind::no_way), 1);
  EXPECT_EQ(s.play("wait 2").sol().cell, (Cell{1, 0}));
  EXPECT_EQ(s.click("4 1").play("wait 3").sol().cell, (Cell{4, 1}));
}

TEST(PointAndGo, RunesThatAreClickedInHasteAreEachWokenOnce) {
  Pointing s(meadow,
             "thing = [{id = 'rock', noun = 'ROCK', at = [3, 0]}]\nrune = [{word = 'FLOAT', at = [6, 0]}, "
             "{word = 'ROCK', at = [1, 4]}]");
  s.click("6 0").click("6 0").click("1 4").play("wait 9");
  EXPECT_EQ(s.thing("rock").height, 3);
}

TEST(PointAndGo, TheRightButtonSplitsAStoneOrOnlyWalks) {
  Pointing s(meadow, "stone = [{word = 'MEMORY', at = [4, 0]}, {word = 'ROCK', at = [1, 3]}]");
  EXPECT_EQ(s.click("1 3", "Right").play("wait 3").sol().cell, (Cell{1, 3}));
  EXPECT_EQ(s.world().sol.stone, no_stone);
  EXPECT_EQ(s.click("4 0", "Right").play("wait 3").all<event::StoneSplit>().size(), 1);
}

TEST(PointAndGo, AClickInMidLeapDoesNotDropHim) {
  Pointing s("11.11 11.11");
  s.click("4 0");
  s.input.wait_until([&s] { return !s.world().sol.grounded; }, "he never leapt");
  EXPECT_EQ(s.click("0 1").play("wait 4").sol().cell, (Cell{0, 1}));
  EXPECT_THAT(s.all<event::Rescued>(), IsEmpty());
}

TEST(PointAndGo, StrandedOnIceHeCanBeSentIntoTheWater) {
  Pointing s("1~..1 ....1");
  s.input.on_event = nullptr;
  EXPECT_EQ(s.over("0 1").way, Prospect::Way::none);
  s.play("say FREEZE WATER; walk 1 0; say FLOAT WATER; wait 1");
  EXPECT_EQ(s.click("1 1").play("wait 4").all<event::Rescued>().size(), 1);
  EXPECT_EQ(s.sol(), (Footing{{0, 0}, 1}));
}

TEST(Speaking, AVerbAndANounThatAreDrawnInOneVisitAreSpokenAndKeptWithinFiveSeconds) {
  TestGame s("11~~~1", "rune = [{word = 'OPEN', at = [1, 0]}]");
  s.play("use 1 0");
  MousePlayer mouse(s);
  s.input.on_event = nullptr;
  int ticks = 0;
  s.after_tick = [&ticks, observe = s.after_tick] {
    ++ticks;
    observe();
  };
  s.play("tap E; wait 0.25");
  for (const char* name : {"FREEZE", "WATER"}) {
    for (const StrokeId id : ids_of(shipped().words.floor.of(word(name))))
      s.play(fmt::format("mouse stroke {} 0.3; tap mouse.Left", floor_stroke_names()[id]));
    s.play("tap F");
  }
  EXPECT_TRUE(s.world().wave) << "The rune that was waiting must give way.";
  EXPECT_LT(ticks, to_ticks(5));
  EXPECT_THAT(names_of(s.game.notebook().stored()), ElementsAre("WATER", "FREEZE"));
  EXPECT_EQ(s.play("walk 5 0").game.view().moves(), 1);
}

TEST(Speaking, TwoStoredWordsTakeTwoKeysOrTwoClicksOrThreePadButtons) {
  for (const char* steps : {"tap 2; tap 1", "tap Q; tap 1; tap 2",
                            "tap pad.X; tap pad.B; stick left 1 0; stick left 0 0; tap pad.B",
                            "mouse button say_1; tap mouse.Left; mouse button say_2; tap mouse.Left"}) {
    Pointing s(meadow, "thing = [{id = 'rock', noun = 'ROCK', at = [3, 0]}]");
    s.input.on_event = nullptr;
    EXPECT_EQ(s.play("draw FLOAT; draw ROCK; mouse 20 200; wait 1").game.view().moves(), 0);
    EXPECT_EQ(s.play(steps).play("wait 4").thing("rock").height, 3) << steps;
  }
}

TEST(Speaking, TheFirstLessonShowsOneControlAtATimeAndFollowingThemSpeaks) {
  for (const Device device : {Device::keyboard, Device::pad}) {
    TestGame s(shipped().campaign.find("still-water"), device);
    s.input.press(Action::toggle_drawing);
    int ticks_seen = 0;
    s.after_tick = [&] {
      if (!s.game.view().is_on_floor()) return;
      EXPECT_EQ(s.game.view().prompts().size(), 1);
      ++ticks_seen;
    };
    for (const char* name : {"FREEZE", "WATER"})
      ink_and_submit(s.input, shipped().words.floor.of(word(name)), 0);
    EXPECT_GT(ticks_seen, 60);
    EXPECT_TRUE(s.play("walk 11 2").world().won);
  }
}

TEST(Looking, AThingTellsItsNounItsStateItsLawsAndWhatWaits) {
  Pointing s(meadow,
             "thing = [{noun = 'DOOR', at = [5, 0], statuses = ['broken']}, {noun = 'ROCK', at = [1, 3], "
             "size = 'large'}]\n"
             "altar = [{at = [3, 4], slots = [['carved DOOR', 'carved OPEN']]}]");
  s.input.on_event = nullptr;
  s.over("5 0");
  EXPECT_EQ(s.told().front(), "");
  s.play("option plain_names 1");
  EXPECT_THAT(s.told(), ElementsAre("DOOR", "shut · broken", "Waiting to obey: DOOR OPEN"));
  s.play("say REPAIR DOOR; wait 1; mouse cell 5 0");
  EXPECT_THAT(s.told(), ElementsAre("DOOR", "open", "Law: DOOR OPEN"));
  s.play("say STOP ROCK; tap pad.LT");
  EXPECT_THAT(s.told(), ElementsAre("ROCK", "large · heavy · stopped", "Spoken: STOP ROCK"));
  EXPECT_EQ(s.play("tap pad.B").game.view().mode(), "walk");
}

TEST(Looking, ThePadStepsThroughAllThatCanBeSeenAndAStretchOfWaterCountsOnce) {
  TestGame s("11~~~1 11~~~1",
             "thing = [{noun = 'ROCK', at = [1, 0]}, {noun = 'METAL', at = [1, 1]}]\nrune = [{word = 'OPEN', "
             "at = [5, 0]}]");
  s.play("say HIDE METAL; tap pad.LT");
  std::vector<Cell> seen(6);
  for (Cell& cell : seen) cell = s.play("tap pad.A").game.view().sight().value().place.cell;
  EXPECT_THAT(seen, ElementsAre(Cell{2, 0}, Cell{5, 0}, Cell{5, 1}, Cell{0, 0}, Cell{1, 0}, Cell{2, 0}));
}

TEST(Looking, AQuarterTurnTurnsTheKeysAndThePointerWithIt) {
  Pointing s(meadow, "start = [3, 2]");
  s.input.on_event = nullptr;
  EXPECT_EQ(s.play("tap RightBracket; down W; down D; wait 0.3; up W; up D; wait 1").sol().cell,
            (Cell{3, 3}));
  EXPECT_EQ(s.click("6 0").play("wait 3").sol().cell, (Cell{6, 0}));
  s.play("stick right -1 0; stick right 0 0; stick right 0 1; stick right 0 0; down pad.RT");
  EXPECT_EQ(s.game.view().heading(), default_heading);
  EXPECT_EQ(s.game.view().viewpoint().zoom(), 1);
  EXPECT_TRUE(s.game.view().viewpoint().is_overhead());
  EXPECT_FALSE(s.play("wait 0.5; up pad.RT").game.view().viewpoint().is_overhead());
  EXPECT_TRUE(s.play("tap O; wait 1").game.view().viewpoint().is_overhead());
  EXPECT_FALSE(s.play("tap O").game.view().viewpoint().is_overhead());
}

TEST(Redo, TakesBackEachRewindUntilSomethingElseIsDone) {
  TestGame s(meadow, "thing = [{noun = 'ROCK', at = [3, 0]}]");
  const std::uint64_t end = hash_of(s.play("say FREEZE ROCK; say FLOAT ROCK").world().things[ThingId{0}]);
  EXPECT_EQ(s.play("rewind; rewind; redo").game.view().moves(), 1);
  EXPECT_EQ(hash_of(s.play("redo").world().things[ThingId{0}]), end);
  EXPECT_EQ(s.play("rewind; say WET ROCK; redo").count(Notice::Kind::refused), 1);
  EXPECT_EQ(s.play("rewind; rewind").game.view().moves(), 0);
}

TEST(Redo, AndRewindWorkInTheMiddleOfAWave) {
  TestGame s(meadow, "thing = [{id = 'rock', noun = 'ROCK', at = [6, 3]}]");
  s.play("draw FLOAT; draw ROCK; tap 1; down 2; wait 0.1");
  ASSERT_TRUE(s.world().wave);
  EXPECT_FALSE(s.play("down Z").world().wave);
  EXPECT_EQ(s.play("wait 2").thing("rock").height, 1);
  EXPECT_EQ(s.play("redo").thing("rock").height, 3);
}

}  // namespace
}  // namespace rephrased
