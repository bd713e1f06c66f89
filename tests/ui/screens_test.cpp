
#include "base/text.hpp"
#include "content/translation.hpp"
#include "player/presenter.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

// The game with all its words known, and what a player would see of it.
struct Viewing {
  explicit Viewing(int text_size) : played(begun(text_size)) {
    played.after_tick = [this] { presenter.observe(); };
  }

  static Game begun(int text_size) {
    Progress progress{
        .level = "still-water", .solved = {{"waking", 1}}, .visited = {"the-landing", "the-council-square"}};
    for (const std::string_view name : shipped().words.lexicon.names()) {
      progress.known.emplace_back(name);
      if (name.size() % 2 == 0) progress.understood.emplace(name);
      progress.seen.insert(fmt::format("ROCK {}", name));
    }
    return {shipped(), SaveSlots{{SaveKey{}, Save{progress}}}, {.captions = true, .text_size = text_size}};
  }

  void expect_whole(const std::string& what) {
    for (const Pixels screen : {Pixels{1280, 800}, {1920, 1080}, {3440, 1440}}) {
      const Box canvas{{}, canvas_size(screen)};
      int letters = 0;
      int clipped = 0;
      for (const InkVertex& corner : presenter.compose({}, screen, 1).canvas) {
        if (corner.kind != static_cast<float>(Ink::Kind::letter)) continue;
        ++letters;
        clipped += canvas.holds({corner.position.x, corner.position.y}) ? 0 : 1;
      }
      EXPECT_TRUE(letters > 0 && clipped == 0)
          << what << " at " << screen.width << ": " << clipped << " of " << letters;
    }
  }

  Faults faults;
  std::unique_ptr<Typesetter> typesetter = Typesetter::load(shipped().folder / "fonts", faults);
  TestGame played;
  Presenter presenter{played.game, *typesetter};
};

TEST(Screens, NoLetterIsCutOffAtAnySizeOfScreenOrText) {
  for (const int text_size : {100, 150, 200}) {
    SCOPED_TRACE(text_size);
    Viewing v(text_size);
    v.expect_whole("title");
    for (const std::string_view keys :
         {"slots", "slot_1", "erase", "keep back back credits", "back controls", "back settings", "play",
          "back access", "back sound", "back picture", "back keyboard", "back pad", "back back continue"}) {
      v.played.choose(keys);
      v.expect_whole(std::string(keys));
    }
    for (const char* steps :
         {"tap Esc", "choose map", "tap Down", "tap Esc; wait 3; hint; wait 1", "tap E; wait 1", "tap Tab",
          "tap Tab; tap E; say FREEZE WATER", "walk 11 2; wait 4", "tap Tab; wait 2", "tap V; wait 1",
          "tap S; tap S; tap S; tap S; tap D"}) {
      v.played.play(steps);
      v.expect_whole(steps);
    }
  }
}

TEST(Screens, TheSmallestLetterIsNinePixelsHighAndTextStandsOutFromItsPanel) {
  Viewing v(100);
  for (const Type& type : {plain(1), carved(1)}) {
    Inking ink;
    Page(shipped(), *v.typesetter, ink, canvas_size({1280, 800})).write("x", {}, type);
    const float margins = smallest_type * 8 / 72;  // Of its place in the atlas.
    EXPECT_GE(ink[2].position.y - ink[0].position.y - margins, 9);
  }
  const Colour palest_panel = blend(Colour{}, dusk, 0.94F);
  for (const Colour text : {paper, pewter, shipped().palette[Hue::noun], shipped().palette[Hue::verb]})
    EXPECT_GE(contrast_ratio(text, palest_panel), 4.5);
}

TEST(Screens, AnAtlasThatHasBeenHandedOutIsNeverChanged) {
  Viewing v(100);
  const std::weak_ptr<const Image> uploaded = v.typesetter->atlas();
  v.typesetter->width("Q", plain(20));
  EXPECT_NE(v.typesetter->atlas(), uploaded.lock());
}

TEST(Screens, BytesThatAreNoLettersCostOnlyThemselves) {
  Viewing v(100);
  Inking ink;
  const Page page(shipped(), *v.typesetter, ink, canvas_size({1280, 800}));
  EXPECT_GT(page.width("caf\xE9 au lait", plain(20)), page.width("caf au lait", plain(20)));
}

TEST(Screens, AMemoryHasTheScreenToItselfEvenWhileAWordWaitsAndTheScoreComesAfter) {
  Viewing v(100);
  const auto letters = [&v] {
    constexpr int corners_a_letter = 6;
    return std::ranges::count(v.presenter.compose({}, {1280, 800}, 1).canvas,
                              static_cast<float>(Ink::Kind::letter), &InkVertex::kind) /
           corners_a_letter;
  };
  v.played.choose("continue")
      .play("option captions 0; say FREEZE WATER; wake FREEZE; wait 5; walk 11 2; wait 5");
  std::string wanted = "Go on B";
  for (const std::string& line : v.played.game.view().memory_showing()->memory) wanted += line;
  EXPECT_NEAR(letters(), std::ssize(wanted), 6);
  EXPECT_FALSE(v.played.play("wait 9").game.view().memory_showing());
  EXPECT_GT(letters(), std::string_view("Sentences used: 1Fewest possible: 1").size());
}

TEST(Screens, CaptionsAddWordsForASoundOnlyWhenWanted) {
  const auto letters_with = [](const char* option) {
    Viewing v(100);
    v.played.choose("continue").play(fmt::format("option captions {}; wait 5; say FREEZE WATER", option));
    return v.presenter.compose({}, {1280, 800}, 1).canvas.size();
  };
  EXPECT_GT(letters_with("on"), letters_with("off") + 100);
}

TEST(Translation, OneFileReplacesEveryStringAndChangesNoSave) {
  const Scratch scratch;
  std::string text = whole_text_file(shipped());
  for (const auto& [from, to] : {std::pair("\"DOOR\"", "\"TÜR\""),
                                 {"\"Waking\"", "\"Erwachen\""},
                                 {"\"Resume\"", "\"Weiter\""},
                                 {"To let through.", "Durchlassen."},
                                 {shipped().campaign.levels.front().level->nudge.c_str(), "Sieh hin."},
                                 {"A door, and", "Eine Tür, and"}})
    text.replace(text.find(from), std::string_view(from).size(), to);
  scratch.write("text/de.toml", text);
  Faults faults;
  const auto content = load_content(shipped().folder, faults, {scratch.folder()}, "DE");
  ASSERT_THAT(faults, IsEmpty());
  EXPECT_EQ(content->words.art_of(word("OPEN")).definition, "Durchlassen.");
  TestGame s(content->campaign.levels.front().level, Device::pad, *content);
  EXPECT_EQ(s.play("hint").game.view().hint()->text, "Sieh hin.");
  s.play("hint; hint; hint");
  EXPECT_THAT(s.game.view().hint()->text, HasSubstr("TÜR"));
  EXPECT_THAT(s.game.level()->memory[0], HasSubstr("Eine Tür"));
  EXPECT_EQ(menu_page(s.game, Screen::pause, 0).title, "Erwachen");
  EXPECT_EQ(menu_page(s.game, Screen::pause, 0).rows[0].label, "Weiter");
  EXPECT_THAT(s.play("say OPEN DOOR").game.notebook().progress().known, testing::Contains("DOOR"));
  EXPECT_FALSE(load_content(shipped().folder, faults, {}, "fr"));
}

}  // namespace
}  // namespace rephrased
