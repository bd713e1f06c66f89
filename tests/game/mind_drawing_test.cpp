#include "bot/drawing.hpp"
#include "game/drawing/overhead.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

constexpr std::string_view tablet_level =
    "drawing = 'tablet'\nthing = [{id = 'door', noun = 'DOOR', at = [6, 3]}]";

// Toggles the word's strokes on the open tablet, leaving the last tick's work in view.
void tap_out(TestGame& s, std::string_view name) {
  toggle_on_tablet(s.input, shipped().words.tablet.of(word(name)));
}

TEST(MindDrawing, IsLockedUntilTheUnlockItemIsUsedWhichThenTurnsItselfOff) {
  TestGame s(meadow, "drawing = false\nunlock = [{feature = 'drawing', at = [2, 0]}]");
  EXPECT_EQ(s.play("tap E").game.view().mode(), "walk");
  EXPECT_EQ(s.play("use 2 0; reset; tap pad.Y").game.view().mode(), "draw");
  EXPECT_TRUE(s.game.notebook().has_drawing(s.game.level_visit().pack));
  EXPECT_THAT(s.refusal("use 2 0"), HasSubstr("nothing to use"));
}

TEST(MindDrawing, ADevelopmentSettingUnlocksIt) {
  EXPECT_EQ(TestGame(meadow, "drawing = false").play("option drawing_unlocked 1; tap E").game.view().mode(),
            "draw");
}

TEST(MindDrawing, DoesNotOpenInTheAirOrDuringAWave) {
  TestGame s(meadow, tablet_level.substr(tablet_level.find('\n')));
  EXPECT_EQ(s.play("tap Space; tap E").game.view().mode(), "walk");
  s.play("draw OPEN; draw DOOR; tap Q; tap F; tap D; down F; down E");
  EXPECT_TRUE(s.world().wave);
  EXPECT_EQ(s.game.view().mode(), "walk");
}

TEST(MindDrawing, EachSessionStartsAfreshAndClosingLeavesSolWhereHeWas) {
  TestGame s;
  const Point before = s.world().sol.at;
  s.play("tap E; tap Ctrl+D; tap W; tap E; tap E");
  EXPECT_EQ(s.world().sol.at, before);
  EXPECT_EQ(s.pen().socket(), Socket::centre);
  EXPECT_EQ(s.pen().turn(), 0);
  EXPECT_TRUE(s.pen().ink().none());
}

TEST(MindDrawing, WithSpeakAtOnceTheSecondWordSpeaksAndClosesTheFloor) {
  TestGame s;
  s.play("option speak_at_once 1; tap E");
  ink_and_submit(s.input, shipped().words.floor.of(word("OPEN")), 0);
  EXPECT_EQ(s.game.view().mode(), "draw");
  ink_and_submit(s.input, shipped().words.floor.of(word("DOOR")), 0);
  EXPECT_EQ(s.game.view().mode(), "walk");
  EXPECT_TRUE(s.world().wave);
}

TEST(Orbital, HoldsSixNewestFirstAndKeepsThemThroughPlayRewindAndReset) {
  TestGame s;
  for (const char* name : {"BIRD", "OPEN", "DOOR", "ROCK", "FLOAT", "WATER", "FREEZE", "DOOR"})
    s.play(fmt::format("draw {}", name));
  s.play("say OPEN DOOR; rewind; reset");
  EXPECT_THAT(names_of(s.game.notebook().stored()),
              ElementsAre("DOOR", "FREEZE", "WATER", "FLOAT", "ROCK", "OPEN"));
}

TEST(Orbital, ShowsForFourSecondsAfterDrawingCloses) {
  TestGame s;
  EXPECT_TRUE(s.play("draw OPEN; wait 3.9").game.view().shows_orbital());
  EXPECT_FALSE(s.play("wait 0.2").game.view().shows_orbital());
}

TEST(Orbital, WithRecallOffersKnownWordsThatWereNeverDrawn) {
  TestGame s(meadow, "voice = ['FREEZE']");
  EXPECT_EQ(s.play("tap Q").game.view().mode(), "walk");
  EXPECT_EQ(s.play("option recall 1; tap Q; tap F").world().waiting.value().word, word("FREEZE"));
}

TEST(TabletPopup, KeysAndStickMoveTheHighlightAndSpaceOrAToggles) {
  TestGame s(meadow, tablet_level);
  s.play("tap E; tap W; tap Space; tap Down; stick left 1 0; stick left 0 0; tap pad.A");
  EXPECT_EQ(s.tablet().active(), strokes("L01 L02", Board::tablet));
  EXPECT_EQ(s.sol(), (Footing{{0, 0}, 1}));
  EXPECT_FALSE(s.game.view().shows_cursor());
}

TEST(TabletPopup, TheHiddenMouseDoesNothingInTheListOfWords) {
  TestGame s(meadow, "drawing = 'tablet'\nvoice = ['OPEN']");
  s.play("tap E; tap Tab; tap mouse.Right; tap mouse.Left");
  EXPECT_TRUE(s.game.view().drawing()->picker());
}

TEST(TabletPopup, TheListOfWordsCanBePausedAndIsStillThereAfterwards) {
  TestGame s(meadow, "drawing = 'tablet'\nvoice = ['OPEN']");
  EXPECT_EQ(s.play("tap E; tap Tab; tap pad.Menu").game.view().mode(), "menu");
  EXPECT_TRUE(s.play("tap pad.Menu").game.view().drawing()->picker());
  EXPECT_EQ(s.play("tap Esc").game.view().mode(), "tablet");
}

TEST(TabletPopup, MatchesWithoutConfirm) {
  TestGame s(meadow, tablet_level);
  tap_out(s.play("tap E"), "OPEN");
  EXPECT_EQ(s.count(Notice::Kind::recognised), 1);
  EXPECT_EQ(s.tablet().confirm_requests(), 0);
}

TEST(TabletPopup, ParksTheFirstWordAndTakesASecond) {
  TestGame s(meadow, tablet_level);
  tap_out(s.play("tap E"), "OPEN");
  EXPECT_EQ(s.game.view().parked_shape(), fixed_pattern::open);
  EXPECT_TRUE(s.tablet().active().none());
  tap_out(s, "DOOR");
  EXPECT_TRUE(s.play("wait 2").thing("door").is(Status::open));
}

TEST(TabletPopup, DrawingTheParkedWordAgainCancelsIt) {
  TestGame s(meadow, tablet_level);
  tap_out(s.play("tap E"), "OPEN");
  tap_out(s, "OPEN");
  EXPECT_TRUE(s.game.view().parked_shape().none());
}

TEST(TabletPopup, ConfirmIsCountedAndDoesNotClose) {
  TestGame s(meadow, tablet_level);
  s.play("tap E; tap Space; tap F; tap pad.B");
  EXPECT_EQ(s.tablet().confirm_requests(), 2);
  EXPECT_EQ(s.count(Notice::Kind::rejected), 2);
}

TEST(TabletPopup, ClosingRestoresTheConfiguredInputMode) {
  for (const RestorePolicy policy :
       {RestorePolicy{}, {InputMode::game_and_ui, true}, {InputMode::ui_only, false}}) {
    Content content = shipped();
    content.tuning.after_drawing = policy;
    TestGame s(level_of(meadow, tablet_level, content), Device::pad, content);
    s.play("tap Esc; tap Down; tap Esc; tap E; tap mouse.Left");
    EXPECT_EQ(s.game.view().attention().mode, InputMode::game_and_ui);
    s.input.feed(raw::Press{find_button("E").value(), true});
    s.input.wait();
    EXPECT_EQ(s.game.view().attention(),
              (Attention{policy.mode, policy.restores_focus ? std::optional(1) : std::nullopt}));
  }
}

// A game that keeps an eye on the words above Sol's head.
struct Watched : TestGame {
  Overhead overhead;

  explicit Watched(std::string_view keys = "thing = [{id = 'door', noun = 'DOOR', at = [6, 3]}]")
      : TestGame(meadow, keys) {
    after_tick = [this] { overhead.observe(world(), game.events()); };
  }
  std::vector<std::pair<WordId, float>> shown() const {
    std::vector<std::pair<WordId, float>> places;
    for (const Overhead::Place place : overhead.places()) places.emplace_back(place.word, place.side);
    return places;
  }
};

TEST(Overhead, OneWordIsCentredAndTwoAreSplit) {
  Watched s;
  s.play("draw DOOR; draw OPEN; tap Q; tap F");
  EXPECT_THAT(s.shown(), ElementsAre(std::pair(word("OPEN"), 0.0F)));
  s.play("tap D; down F");
  EXPECT_THAT(s.shown(), ElementsAre(std::pair(word("OPEN"), -0.5F), std::pair(word("DOOR"), 0.5F)));
}

TEST(Overhead, AWaitingWordShowsAndClearsWhenCancelled) {
  Watched s;
  s.play("draw OPEN; tap Q; tap F; walk 4 4; wait 5");
  EXPECT_EQ(s.shown().size(), 1);
  s.play("tap Q; tap F");
  EXPECT_THAT(s.shown(), IsEmpty());
}

TEST(Overhead, ASentenceIsConsumedAndClears) {
  Watched s;
  s.play("say OPEN DOOR");
  EXPECT_FALSE(s.world().waiting);
  EXPECT_THAT(s.shown(), IsEmpty());
}

TEST(Overhead, ASentenceLastsUntilTheWaveEnds) {
  Watched s;
  s.play("draw DOOR; draw OPEN; tap Q; tap F; tap D; down F");
  int ticks = 0;
  for (; s.world().wave; s.input.wait(), ++ticks) EXPECT_EQ(s.shown().size(), 2);
  EXPECT_GT(ticks, 20);
  EXPECT_THAT(s.shown(), IsEmpty());
}

TEST(Overhead, TheDrawingWindowWaitsForTheWaveAndTakesNoInput) {
  Watched s(tablet_level);
  tap_out(s.play("tap E"), "OPEN");
  tap_out(s, "DOOR");
  s.play("down Space; down E");
  ASSERT_TRUE(s.world().wave);
  for (; s.world().wave; s.input.wait()) EXPECT_TRUE(s.tablet().active().none());
  EXPECT_EQ(s.game.view().mode(), "walk");
}

TEST(Overhead, AWorldRunesWordNeverShows) {
  Watched s("rune = [{word = 'OPEN', at = [1, 0]}]");
  EXPECT_TRUE(s.play("use 1 0").world().waiting);
  EXPECT_THAT(s.shown(), IsEmpty());
}

TEST(Overhead, AnUngrammaticalPairBlinksAndTheFirstWordStays) {
  Watched s;
  s.play("draw FLOAT; draw OPEN; tap Q; tap F; tap D; down F");
  std::set<std::size_t> counts;
  for (int tick = 0; tick < ticks_per_second; s.input.wait(), ++tick) counts.insert(s.shown().size());
  EXPECT_THAT(counts, ElementsAre(0, 2));
  s.play("wait 1");
  EXPECT_THAT(s.shown(), ElementsAre(std::pair(word("OPEN"), 0.0F)));
}

}  // namespace
}  // namespace rephrased
