#include "bot/drawing.hpp"

#include "support/test_game.hpp"

namespace rephrased {
namespace {

std::string scheme_name(const testing::TestParamInfo<int>& scheme) {
  return std::array{"KeyboardSteps", "KeyboardLetters", "PadHops", "PadTrigger"}[scheme.param];
}

class EachScheme : public testing::TestWithParam<int> {};

TEST_P(EachScheme, DrawsAll40GlyphsAtEachTurnWhereTheyMatch) {
  const Words& words = shipped().words;
  TestGame s(level_of(meadow), GetParam() < 2 ? Device::keyboard : Device::pad);
  s.game.change_settings(
      {.keyboard_letters = GetParam() == 1, .pad_trigger = GetParam() == 3, .speak_pairs = false});
  s.play("tap E");
  int drawn = 0;
  for (const WordId id : words.lexicon.ids()) {
    for (int turn = 0; turn < turn_count; ++turn) {
      const std::optional<Strokes> shape = turned(words.floor.of(id), turn);
      if (!shape) continue;
      ink_and_submit(s.input, *shape, (drawing_turn(words.floor.of(id)).value() + turn) % turn_count);
      ASSERT_EQ(s.count(Notice::Kind::recognised), ++drawn) << words.name_of(id) << " at turn " << turn;
      EXPECT_EQ(s.game.notebook().stored().front(), id);
    }
  }
  EXPECT_GE(drawn, 40 * 4);
}

INSTANTIATE_TEST_SUITE_P(Bot, EachScheme, testing::Range(0, 4), scheme_name);

TEST(Bot, DrawsAll40PatternsOnTheTablet) {
  for (const std::string_view name : shipped().words.lexicon.names()) {
    TestGame s(meadow, "drawing = 'tablet'");
    EXPECT_THAT(names_of(s.play(fmt::format("draw {}", name)).game.notebook().stored()), ElementsAre(name));
  }
}

// Game time, with one key every quarter of a second: no animation may swallow or delay a press.
TEST(Bot, AtFourKeysASecondACommandTakesUnderSevenSecondsFromPressingE) {
  TestGame s(meadow, "thing = [{id = 'door', noun = 'DOOR', at = [3, 2]}]");
  TestGame recorded(s.game.level(), Device::keyboard);
  std::vector<RawEvent> keys;
  recorded.input.on_event = [&keys](const RawEvent& event) { keys.push_back(event); };
  recorded.play("tap E");
  for (const char* name : {"OPEN", "DOOR"})
    ink_and_submit(recorded.input, shipped().words.floor.of(word(name)), 0);

  int ticks = 0;
  for (const RawEvent& event : keys) {
    s.input.feed(event);
    const auto press = std::get<raw::Press>(event);
    if (!press.down || press.button == Button::left_shift) continue;
    s.input.wait(to_ticks(0.25));
    ticks += to_ticks(0.25);
  }
  EXPECT_EQ(s.all<event::WaveBegan>().size(), 1);
  EXPECT_LT(ticks, to_ticks(7));
}

}  // namespace
}  // namespace rephrased
