#include "input/controls.hpp"

#include "input/labels.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

struct Engine {
  Controls controls{shipped().bindings};

  explicit Engine(Layers layers = {Layer::base, Layer::orbital_keys}) { controls.set_layers(layers); }

  // "+W -W" presses and releases. Gives the actions of the next second.
  std::vector<Action> type(std::string_view presses) {
    for (const std::string_view press : split_words(presses))
      controls.push(raw::Press{find_button(press.substr(1)).value(), press[0] == '+'});
    std::vector<Action> actions;
    for (int tick = 0; tick < ticks_per_second; ++tick) {
      if (const auto action = controls.advance()) actions.push_back(*action);
    }
    return actions;
  }

  void send(const RawEvent& event) {
    controls.push(event);
    controls.advance();
  }
};

constexpr Layers on_floor{Layer::base, Layer::drawing, Layer::keyboard_steps, Layer::pad_hops};

TEST(Controls, TapsShorterThanAFrameAllArriveInOrder) {
  EXPECT_THAT(Engine().type("+F -F +Space -Space +F -F"),
              ElementsAre(Action::interact, Action::jump, Action::interact));
}

TEST(Controls, AFlickShorterThanAFrameIsSeen) {
  Engine desk(on_floor);
  desk.controls.push(raw::Tilt{Button::right_stick, {1, 0}});
  desk.send(raw::Tilt{Button::right_stick, {}});
  EXPECT_EQ(desk.controls.axis(Action::hop), (Vec2{1, 0}));
}

TEST(Controls, AChordSuppressesItsPlainKey) {
  EXPECT_THAT(Engine(on_floor).type("+Shift +W -W +E -E -Shift +Ctrl +A"),
              ElementsAre(Action::show_letters, Action::socket_up, Action::nothing, Action::turn_left));
}

TEST(Controls, TheDrawingLayerHidesAllButItsToggleAndPause) {
  EXPECT_THAT(Engine(on_floor).type("+Space +R +Z +H +C +T +I +Q +pad.RT +pad.Up +E +Esc"),
              ElementsAre(Action::toggle_drawing, Action::pause));
}

TEST(Controls, ViewTappedIsThePalaceAndHeldIsReset) {
  EXPECT_THAT(Engine().type("+pad.View -pad.View"), ElementsAre(Action::toggle_palace));
  Engine desk;
  EXPECT_THAT(desk.type("+pad.View"), ElementsAre(Action::reset));
  EXPECT_THAT(desk.type("-pad.View"), IsEmpty());
}

TEST(Controls, ThePalaceLayerHasItsOwnActionsOnlyWhileItIsOn) {
  EXPECT_THAT(Engine().type("+V"), IsEmpty());
  EXPECT_THAT(Engine({Layer::base, Layer::palace, Layer::stars}).type("+V +W +F +mouse.Left"),
              ElementsAre(Action::toggle_stars, Action::up, Action::accept, Action::click));
}

TEST(Controls, AfterFocusReturnsOrAPadComesDrawingWaitsUntilAllIsLetGo) {
  for (const bool by_focus : {true, false}) {
    Engine desk(on_floor);
    desk.type("+pad.LB");
    if (by_focus) desk.send(raw::Focus{false});
    desk.send(by_focus ? RawEvent(raw::Focus{true}) : RawEvent(raw::PadChange{}));
    desk.send(raw::Tilt{Button::left_stick, {1, 0}});
    EXPECT_THAT(desk.type("+W -W -pad.LB +W -W"), IsEmpty());
    desk.send(raw::Tilt{Button::left_stick, {}});
    EXPECT_THAT(desk.type("+W"), ElementsAre(Action::draw));
  }
}

TEST(Controls, NoKeyIsStuckAfterAChangeOfFocusOrModeOrPad) {
  Engine desk;
  desk.type("+W");
  EXPECT_TRUE(desk.controls.held(Action::walk_up));
  desk.send(raw::Focus{false});
  desk.send(raw::Focus{true});
  EXPECT_FALSE(desk.controls.held(Action::walk_up));

  desk.type("-W +S");
  desk.controls.set_layers(on_floor);
  EXPECT_FALSE(desk.controls.held(Action::walk_down) || desk.controls.held(Action::undo));

  desk.type("-S +pad.X");
  desk.send(raw::Tilt{Button::left_stick, {1, 0}});
  desk.send(raw::PadChange{true});
  EXPECT_FALSE(desk.controls.held(Action::undo));
  EXPECT_EQ(desk.controls.axis(Action::aim), Vec2{});
}

TEST(Controls, StickDriftMovesNothingAndNeverFlipsThePrompts) {
  TestGame s;
  const Point before = s.play("tap I").world().sol.at;
  s.play("stick left 0.14 0.14; stick right -0.25 0.1; wait 1; tap E; wait 1");
  EXPECT_EQ(s.world().sol.at, before);
  EXPECT_EQ(s.pen().socket(), Socket::centre);
  EXPECT_EQ(s.play("stick left 0.2 0.2").game.controls().device(), Device::keyboard);
  EXPECT_EQ(s.play("stick left 1 0").game.controls().device(), Device::pad);
}

TEST(Labels, EachKindOfPadHasItsOwnNames) {
  EXPECT_EQ(Labels{}.of(Button::pad_lb), "LB");
  EXPECT_EQ((Labels{.pad = PadStyle::playstation}).of(Button::pad_lb), "L1");
  EXPECT_EQ((Labels{.pad = PadStyle::nintendo}).of(Button::pad_lt), "ZL");
}

}  // namespace
}  // namespace rephrased
