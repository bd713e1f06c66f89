// What the interface shows over the floor, on the tablet, and on the way to the palace.
#include "bot/drawing.hpp"
#include "player/presenter.hpp"
#include "support/test_game.hpp"
#include "ui/drawing/floor_notes.hpp"
#include "ui/drawing/tablet_view.hpp"

namespace rephrased {
namespace {

std::unique_ptr<Typesetter> shipped_typesetter() {
  Faults faults;
  return Typesetter::load(shipped().folder / "fonts", faults);
}

TEST(SocketLetters, EitherShiftShowsOneJustOutsideWhereEachKeyLeadsAndThePensOwnIsDimmed) {
  TestGame s;
  EXPECT_THAT(socket_letters(s.play("tap E; down pad.LT").game.view()), IsEmpty());
  EXPECT_EQ(socket_letters(s.play("up pad.LT; down Shift").game.view()).size(), 4);

  s.play("up Shift; option keyboard_sockets 1; tap Shift+W");
  s.input.feed(raw::Press{Button::right_shift, true});
  const std::vector<SocketLetter> letters = socket_letters(s.play("wait 0.1").game.view());
  ASSERT_EQ(letters.size(), 9);
  ASSERT_EQ(std::ranges::count_if(letters, &SocketLetter::dimmed), 1);
  const SocketLetter own = *std::ranges::find_if(letters, &SocketLetter::dimmed);
  const Tuning::Floor& tuning = shipped().tuning.floor;
  EXPECT_EQ(name_of(own.key), "W");
  EXPECT_LT(length(own.at - Vec2{0, 1 + tuning.letter_offset / tuning.radius}), 0.001F);
}

TEST(TabletSkins, ThePlainOneNeedsNoArtAndAnotherIsGivenTheMatchAndTheParkedShape) {
  const std::unique_ptr<Typesetter> typesetter = shipped_typesetter();
  Inking ink;
  const Page page(shipped(), *typesetter, ink, Vec2{1280, 800});
  TestGame s(meadow, "drawing = 'tablet'");
  TabletView view;
  s.after_tick = [&] { view.observe(s.game.view()); };
  toggle_on_tablet(s.play("tap E").input, fixed_pattern::open);
  view.draw(page, s.game.view(), 0);
  EXPECT_FALSE(ink.empty());

  ink.clear();
  std::vector<Strokes> given;
  view.skin = [&given](const Page&, const TabletPicture& picture) {
    given = {picture.matched, picture.parked, picture.tablet.active()};
  };
  view.draw(page, s.game.view(), 0);
  EXPECT_TRUE(ink.empty());
  EXPECT_THAT(given, ElementsAre(fixed_pattern::open, fixed_pattern::open, Strokes{}));
}

TEST(Curtain, TheWayToThePalaceAndBackIsThroughBlack) {
  const std::unique_ptr<Typesetter> typesetter = shipped_typesetter();
  TestGame s;
  Presenter presenter(s.game, *typesetter);
  s.after_tick = [&presenter] { presenter.observe(); };
  const auto is_black = [&presenter] {
    const Frame frame = presenter.compose({}, {1280, 800}, 1);
    return !frame.canvas.empty() && frame.canvas.back().colour == rgb(0x000000);
  };
  for (const bool goes_in : {true, false}) {
    s.play("wait 1; down Tab; up Tab");
    EXPECT_FALSE(is_black());
    s.input.wait(leaving_ticks - 2);
    EXPECT_TRUE(is_black());
    EXPECT_EQ(s.play("wait 1").game.view().palace() != nullptr, goes_in);
    EXPECT_FALSE(is_black());
  }
}

}  // namespace
}  // namespace rephrased
