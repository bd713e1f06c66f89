#include <rapidcheck.h>

#include "bot/drawing.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

// A game that begins on the open floor.
struct OnFloor : TestGame {
  explicit OnFloor(const std::string& settings = "", std::string_view keys = "") : TestGame(meadow, keys) {
    play(settings + "; tap E");
  }
  std::string_view socket_after(const std::string& steps) {
    return socket_names[index_of(play(steps).pen().socket())];
  }
  void point_at(std::string_view name) {
    input.feed(raw::Pointer{raw::Pointer::Over::floor, point_along(stroke(name), 0.5F)});
    input.wait();
  }
};

TEST(FloorControls, KeyboardSchemeAStepsAndStopsAtTheEdge) {
  OnFloor s;
  EXPECT_EQ(s.socket_after("tap Shift+W"), "N");
  EXPECT_EQ(s.socket_after("tap Shift+W"), "N");
  EXPECT_EQ(s.socket_after("tap Shift+A"), "NW");
  EXPECT_EQ(s.socket_after("tap Shift+E; tap Shift+C"), "NW");
  EXPECT_EQ(s.socket_after("tap Shift+S; tap Shift+D"), "C");
  EXPECT_TRUE(s.pen().ink().none());
}

TEST(FloorControls, KeyboardSchemeBGoesStraightToEachSocket) {
  OnFloor s("option keyboard_sockets 1");
  const std::array<const char*, 9> keys{"S", "W", "E", "D", "C", "X", "Z", "A", "Q"};
  for (std::size_t i = keys.size(); i-- > 0;)
    EXPECT_EQ(s.socket_after(fmt::format("tap Shift+{}", keys[i])), socket_names[i]);
  EXPECT_EQ(s.socket_after("down Shift; down Q; wait 0.2; down C; wait 0.2"), "SE");
}

TEST(FloorControls, PadSchemeAHopsOncePerTiltWithEachAxisClamped) {
  OnFloor s;
  EXPECT_EQ(s.socket_after("stick right 0 0.39"), "C");
  EXPECT_EQ(s.socket_after("stick right 0 0.4"), "N");
  EXPECT_EQ(s.socket_after("stick right 0 0.3; stick right 1 0"), "N");
  EXPECT_EQ(s.socket_after("stick right 0 0.27; stick right 0.7 0.7"), "NE");
  EXPECT_EQ(s.socket_after("stick right 0 0; tap pad.LT"), "NE");
}

TEST(FloorControls, PadSchemeBNamesASocketWhileTheTriggerIsDown) {
  OnFloor s("option pad_sockets 1");
  EXPECT_EQ(s.socket_after("stick right 1 0; stick right 0 0"), "C");
  EXPECT_EQ(s.socket_after("down pad.LT; stick left -0.7 -0.7"), "SW");
  EXPECT_EQ(s.socket_after("stick left 1 0; stick left 0 0"), "E");
  EXPECT_EQ(s.socket_after("up pad.LT; tap pad.LT"), "C");
  EXPECT_EQ(s.socket_after("stick left 0 -1; tap pad.LT"), "S");
  EXPECT_FALSE(s.pen().aim());
  EXPECT_TRUE(s.play("stick left 0 0; stick left 0 1").pen().aim());
}

TEST(FloorControls, BumperAndATurnsWithoutDrawing) {
  OnFloor s;
  EXPECT_EQ(s.play("tap pad.RB+pad.A; tap pad.RB+pad.A; tap pad.LB+pad.A").pen().turn(), 1);
  EXPECT_EQ(s.play("tap pad.LB+pad.RB+pad.A").pen().turn(), 1);
  EXPECT_TRUE(s.pen().ink().none());
}

TEST(FloorControls, EitherCtrlTurnsAndWithShiftNothingDoes) {
  OnFloor s;
  s.input.feed(raw::Press{Button::right_ctrl, true});
  EXPECT_EQ(s.play("tap A").pen().turn(), 7);
  EXPECT_EQ(s.socket_after("tap Shift+D; tap Shift+W"), "C");
  EXPECT_EQ(s.pen().turn(), 7);
}

TEST(FloorControls, TheStickAimsOnlyPastItsThresholdAndKeepsTheSelection) {
  OnFloor s;
  EXPECT_EQ(s.play("stick left 0.4 -0.5").pen().selected(), stroke("spoke.N"));
  EXPECT_EQ(s.play("stick left 0.5 -0.6; stick left 0 0").pen().selected(), stroke("spoke.SE"));
}

TEST(FloorControls, HoldingDrawInksOneStroke) {
  EXPECT_EQ(OnFloor().play("down W; wait 1").pen().ink(), strokes("spoke.N"));
}

TEST(FloorControls, NothingLeaksIntoTheWorldWhichStandsStill) {
  OnFloor s("", "rune = [{word = 'OPEN', at = [1, 0]}]");
  const std::uint64_t before = hash_of(s.world());
  s.play("tap W; tap F; tap Space; tap Z; tap R; tap Q; tap pad.RT; tap pad.Down; stick left 1 0; wait 1");
  EXPECT_EQ(hash_of(s.world()), before);
  EXPECT_EQ(s.game.view().mode(), "draw");
}

TEST(FloorMatching, AnUnknownShapeStaysAndBlinksAndAnEmptyFloorDoesNothing) {
  OnFloor s;
  EXPECT_EQ(s.play("tap F").count(Notice::Kind::rejected), 0);
  int blinks = 0;
  bool was_off = false;
  s.after_tick = [&] {
    const bool off = is_blinked_off(s.floor().reject_ticks());
    blinks += static_cast<int>(off && !was_off);
    was_off = off;
  };
  s.play("tap W; tap F; wait 2");
  EXPECT_EQ(blinks, 3);
  EXPECT_EQ(s.pen().ink(), strokes("spoke.N"));
}

TEST(FloorMatching, AGlyphNeverMetIsRecognisedWipedAndStored) {
  OnFloor s;
  ink_and_submit(s.input, shipped().words.floor.of(word("STAR")), 0);
  EXPECT_TRUE(s.pen().ink().none());
  EXPECT_THAT(names_of(s.game.notebook().stored()), ElementsAre("STAR"));
  EXPECT_THAT(names_of(s.game.notebook().known()), testing::Contains("STAR"));
}

TEST(FloorEase, ARejectionOneStrokeFromAKnownWordHintsThatStroke) {
  for (const bool known : {true, false}) {
    OnFloor s("", known ? "voice = ['OPEN']" : "voice = []");
    ink_and_submit(s.input, strokes("spoke.N spoke.SE"), 0);
    EXPECT_EQ(s.floor().hinted(), known ? stroke("spoke.SW") : no_stroke);
  }
}

TEST(FloorEase, AKnownGlyphIsLaidAsAGhostThatTurnsWithTheBody) {
  OnFloor s("", "voice = ['OPEN']");
  s.play("tap Tab; tap F; tap Ctrl+D");
  Strokes ghost;
  for (const Ride ride : s.floor().ghost()) ghost.set(ride.stroke);
  EXPECT_EQ(ghost, strokes("spoke.NE spoke.S spoke.W"));
  EXPECT_TRUE(s.pen().ink().none());
}

TEST(FloorEase, AfterAStrokeThePenAimsOnAlongTheGhost) {
  OnFloor s("", "teach = ['SEED']");
  s.play("tap D; tap W; tap W");
  EXPECT_EQ(s.pen().ink(), strokes("head.N.cw head.N.ccw"));
  EXPECT_EQ(s.play("tap D; tap D; tap W").floor().strays(), strokes("spoke.SE"));
}

TEST(FloorEase, EveryFluentGlyphInksItselfInUnderASecond) {
  for (const std::string_view name : shipped().words.lexicon.names()) {
    const std::string own(name);
    Game game(shipped(), level_of(meadow, "voice = []"),
              {.known = {own}, .drawn_in = {{own, {"a", "b", "c"}}}});
    BotInput input(game);
    for (const Action action : {Action::toggle_drawing, Action::trace, Action::accept}) input.press(action);
    input.wait(ticks_per_second - 3);
    EXPECT_THAT(names_of(game.notebook().stored()), ElementsAre(own));
  }
}

TEST(FloorEase, TheMousePointsAtAPathAndClicksToDrawIt) {
  OnFloor s;
  for (const char* name : {"spoke.SW", "spoke.N", "spoke.SE"}) {
    s.point_at(name);
    EXPECT_EQ(s.floor().pointed(), stroke(name));
    s.play("tap mouse.Left");
  }
  EXPECT_THAT(names_of(s.play("tap F").game.notebook().stored()), ElementsAre("OPEN"));
}

TEST(FloorEase, WithSinglePressesNoStickChordOrHoldIsNeeded) {
  for (const Device device : {Device::keyboard, Device::pad}) {
    TestGame s(level_of(meadow), device);
    s.play("option single_presses 1; tap E");
    int down = 0;
    s.input.on_event = [&down](const RawEvent& event) {
      down += std::get<raw::Press>(event).down ? 1 : -1;
      EXPECT_LE(down, 1);
    };
    ink_and_submit(s.input, turned(shipped().words.floor.of(word("IS")), 3).value(), 3);
    ink_and_submit(s.input, shipped().words.floor.of(word("DOOR")), 0);
    EXPECT_THAT(names_of(s.game.notebook().stored()), ElementsAre("DOOR", "IS"));
  }
}

RawEvent any_drawing_input(int choice, int first, int second) {
  const std::vector<std::string_view> buttons = split_words(
      "W A S D Q Z X C F Tab Shift Ctrl pad.A pad.B pad.X pad.LB pad.RB pad.LT pad.Up mouse.Left "
      "mouse.Right");
  const Vec2 to = toward(static_cast<float>(first)) * (static_cast<float>(second % 5) / 4);
  switch (choice) {
    case 0: return raw::Tilt{Button::left_stick, to};
    case 1: return raw::Tilt{Button::right_stick, to};
    case 2: return raw::Pointer{raw::Pointer::Over::floor, to};
    case 3: return first % 8 == 0 ? RawEvent(raw::PadChange{true}) : RawEvent(raw::Focus{first % 8 != 1});
    default: return raw::Press{find_button(buttons[first % buttons.size()]).value(), true};
  }
}

TEST(FloorProperty, NoSequenceOfInputsLeavesThePenOffTheGraph) {
  const SharedLevel level = level_of(meadow, "voice = ['OPEN', 'SEEK']");
  std::ptrdiff_t strokes_inked = 0;
  EXPECT_TRUE(rc::check(
      [&](const std::vector<std::array<std::uint16_t, 4>>& inputs, bool letters, bool trigger, bool single) {
        TestGame s(level);
        s.game.change_settings({letters, trigger, single});
        s.play("tap E");
        s.after_tick = [&s] {
          const Pen& pen = s.pen();
          RC_ASSERT(contains(strokes_at(pen.turn()), pen.ink()));
          RC_ASSERT(length(pen.position()) < 1.001F);
          if (pen.motion()) return;
          RC_ASSERT(pen.position() == position_of(pen.socket()));
          RC_ASSERT(strokes_at(pen.turn()).test(pen.selected()));
          RC_ASSERT(floor_stroke(pen.selected()).touches(pen.socket()));
        };
        for (const auto& [choice, first, second, pause] : inputs) {
          const RawEvent event = any_drawing_input(choice % 16, first, second);
          s.input.feed(event);
          s.input.wait(pause % 8);
          if (const auto* press = std::get_if<raw::Press>(&event); press != nullptr && second % 8 != 7)
            s.input.feed(raw::Press{press->button, false});
        }
        s.input.wait(3 * ticks_per_second);
        RC_ASSERT(!s.pen().motion());
        strokes_inked += s.count(Notice::Kind::stroke_inked);
      }));
  EXPECT_GT(strokes_inked, 100);
}

}  // namespace
}  // namespace rephrased
