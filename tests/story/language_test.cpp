#include "bot/drawing.hpp"
#include "game/campaign/exits.hpp"
#include "game/lore/finds.hpp"
#include "game/lore/names.hpp"
#include "game/menus/story_rows.hpp"
#include "glyph/stroke_order.hpp"
#include "player/presenter.hpp"
#include "scene/ground/mime.hpp"
#include "support/test_game.hpp"
#include "tools/mechanics_used.hpp"
#include "ui/remarks.hpp"

namespace rephrased {
namespace {

std::vector<std::string> understood_in(const TestGame& s) {
  return names_of(s.game.notebook().understood());
}

TEST(Understanding, ComesOnlyWhenASentenceChangesSomething) {
  TestGame s(meadow, "thing = [{noun = 'ROCK', at = [4, 4]}]");
  EXPECT_THAT(understood_in(s.play("say OPEN ROCK; say FLOAT BIRD")), IsEmpty());
  EXPECT_THAT(understood_in(s.play("say FLOAT ROCK")), testing::UnorderedElementsAre("ROCK", "FLOAT"));
  EXPECT_EQ(s.play("rewind; say FLOAT ROCK").count(Notice::Kind::word_understood), 2);
}

TEST(Understanding, TakesInAllThreeWordsOfALaw) {
  TestGame s(meadow,
             "thing = [{noun = 'ROCK', at = [4, 4]}]\nstone = [{word = 'DOOR', at = [1, 0]}]\n"
             "altar = [{at = [2, 0], slots = [['carved ROCK', 'carved IS', '']]}]");
  EXPECT_THAT(understood_in(s.play("take 1 0; put 4 0")),
              testing::UnorderedElementsAre("ROCK", "IS", "DOOR"));
}

TEST(Understanding, AWordShowsAsItsGlyphUntilThenUnlessAllAreNamed) {
  TestGame s(meadow, "thing = [{noun = 'ROCK', at = [4, 4]}]");
  const std::string hint = "Say ROCK FLOAT. THIS IS a FLOATING ROCK.";
  EXPECT_EQ(as_he_reads(s.play("say ROCK FLOAT").game.view(), hint),
            "Say ROCK FLOAT. THIS " + glyph_letter(word("IS")) + " a FLOATING ROCK.");
  EXPECT_EQ(word_of_letter(name_for(s.game.view(), word("DOOR"))), word("DOOR"));
  EXPECT_EQ(as_he_reads(s.play("option plain_names 1").game.view(), hint), hint);
}

// The letters on screen are the same whatever the words are called, unless a name or a definition has got
// out.
TEST(Understanding, NoNameOrDefinitionIsOnScreenBeforeIt) {
  const auto letters_with = [](bool has_long_names, bool names_all) {
    Faults faults;
    const auto content = load_content(shipped().folder, faults);
    for (WordArt& art : content->words.art) {
      if (has_long_names) art.definition += " and more", art.label += "LONG";
    }
    const auto typesetter = Typesetter::load(shipped().folder / "fonts", faults);
    TestGame s(
        level_of(
            meadow,
            "thing = [{noun = 'ROCK', at = [1, 1]}]\nrune = [{word = 'OPEN', at = [3, 0]}]\nteach = "
            "['BURN']\nvoice = ['BURN']\n"
            "stone = [{word = 'BIRD', at = [5, 0]}]\naltar = [{at = [4, 3], slots = [['carved STAR', '']]}]",
            *content),
        Device::keyboard, *content);
    Presenter presenter(s.game, *typesetter);
    std::ptrdiff_t letters = 0;
    s.after_tick = [&] {
      presenter.observe();
      if (s.world().tick % 10 == 0 || !s.game.view().in<WalkMode>())
        letters += std::ranges::count(presenter.compose({}, {1280, 800}, 1).canvas,
                                      static_cast<float>(Ink::Kind::letter), &InkVertex::kind);
    };
    s.play(
        fmt::format("option plain_names {}; walk 1 0; wait 1; tap L; tap D; tap L; wake OPEN; wait 1; say "
                    "OPEN ROCK; wait 1",
                    names_all));
    s.play(
        "take 5 0; wait 1; put 5 3; wait 1; tap E; wait 0.5; tap Tab; tap Tab; tap E; draw BURN; wait 1; tap "
        "Tab; wait 1; tap V; wait 0.5");
    return letters;
  };
  EXPECT_EQ(letters_with(true, false), letters_with(false, false));
  EXPECT_GT(letters_with(true, true), letters_with(false, true));
}

TEST(Understanding, ALawStandsInWordsByItsStonesAndIsStruckWhenOverruledOrBroken) {
  TestGame s(meadow,
             "thing = [{noun = 'ROCK', at = [5, 3]}]\nstone = [{word = 'FLOAT', at = [1, 0]}]\n"
             "altar = [{at = [0, 2], slots = [['ROCK', 'ENLARGE']]}, {at = [2, 0], slots = [['ROCK', '']]}]");
  Scene scene(s.game.view());
  s.after_tick = [&] { scene.observe(s.game.view()); };
  const auto laws_after = [&](const std::string& steps) {
    std::vector<std::string> laws;
    for (const LawTag& law : scene.compose(s.play(steps).game.view(), {1280, 800}, 1).laws)
      laws.push_back((law.is_struck ? "not " : "") + spell_for(s.game.view(), law.words));
    return laws;
  };
  EXPECT_THAT(laws_after("wait 1"), IsEmpty());
  EXPECT_THAT(laws_after("take 1 0; put 3 0; wait 1"), ElementsAre("not ROCK ENLARGE", "ROCK FLOAT"));
  EXPECT_THAT(laws_after("rewind; wait 0.5"), ElementsAre("ROCK ENLARGE", "not ROCK FLOAT"));
  EXPECT_THAT(laws_after("wait 2"), ElementsAre("ROCK ENLARGE"));
}

const char* const lore_keys = R"(thing = [{noun = 'ROCK', at = [0, 1]}]
inscription = [{id = 'sign', at = [9, 0], words = ['ROCK', 'FLOAT'], about = 'A sign.', text = 'Up.'}]
person = [{id = 'she', at = [11, 0], tableau = 'waking', words = ['OPEN', 'DOOR'], about = 'She knocks.', text = 'At last.'}]
secret = [{id = 'key', at = [11, 1], model = 'pebble', words = ['STAR', 'SEEK'], about = 'A key.', text = 'Hers.', solution = ''}]
aside = [{id = 'joke', words = ['BURN', 'WATER'], text = 'Tea.'}])";

std::vector<std::string> lore_of(const TestGame& s) {
  std::vector<std::string> ids;
  for (const Lore& lore : s.game.level()->lore) {
    if (s.game.notebook().has_found(*s.game.level(), lore)) ids.push_back(lore.id);
  }
  return ids;
}

TEST(Lore, PeopleAndSecretsAnswerOnlyNearByAndAnAsideAnywhere) {
  TestGame s("111111111111 111111111111 111111111111", lore_keys);
  EXPECT_THAT(lore_of(s.play("say DOOR OPEN; say STAR SEEK; say WATER BURN")), ElementsAre("joke"));
  EXPECT_THAT(lore_of(s.play("walk 8 0; say DOOR OPEN; say STAR SEEK")),
              ElementsAre("sign", "she", "key", "joke"));
}

TEST(Lore, AnInscriptionGivesItsGlyphsAndIsReadOnceTheyAreUnderstood) {
  TestGame s("111111111111 111111111111 111111111111", lore_keys);
  const Lore& sign = s.game.level()->lore.front();
  EXPECT_THAT(names_of(s.play("walk 8 0").game.notebook().known()), testing::Contains("FLOAT"));
  EXPECT_FALSE(can_read(s.game.view(), sign));
  EXPECT_TRUE(can_read(s.play("say ROCK FLOAT").game.view(), sign));
}

TEST(Scenery, AnswersToItsNounAndChangesNothing) {
  const auto remark_after = [](const char* scenery, const char* sentence) {
    TestGame s(meadow, scenery);
    Remarks remarks;
    s.after_tick = [&] { remarks.observe(s.game.view()); };
    s.play(sentence);
    return std::pair(remarks.text(), hash_of(s.world()));
  };
  const char* const tree = "scenery = [{model = 'tree', at = [4, 4]}]";
  EXPECT_EQ(remark_after(tree, "say BURN TREE"),
            std::pair(std::string(), remark_after("", "say BURN TREE").second));
  EXPECT_EQ(remark_after("", "say BURN WATER").first, "");
  EXPECT_EQ(remark_after(tree, "say BURN STAR").first, "Nothing here has that name.");
}

TEST(Scenery, PlaysEachVerbAndThenIsAsItWas) {
  for (const std::string_view verb : shipped().words.lexicon.names()) {
    EXPECT_NE(mime_of(verb, 0.2F).look.transform, glm::mat4(1)) << verb;
    const Mime after = mime_of(verb, mime_seconds);
    EXPECT_LT(glm::distance(after.look.transform * glm::vec4(1), glm::vec4(1)), 1e-3F) << verb;
    EXPECT_FALSE(after.burns || after.is_ghostly || after.look.frost > 0) << verb;
  }
}

TEST(Garden, HasOneOfEachUnderstoodNounAndHearsEachUnderstoodVerb) {
  Progress progress{.level = "still-water",
                    .drawing = true,
                    .known = {"ROCK", "WATER", "BIRD", "FREEZE", "BURN"},
                    .understood = {"ROCK", "WATER", "FREEZE"}};
  TestGame s(Game(shipped(), SaveSlots{{SaveKey{}, Save{progress}}}, {}));
  s.choose("continue").play("tap Tab; wait 1; say FREEZE WATER");
  EXPECT_EQ(s.world().things.count_named(word("ROCK")), 1);
  EXPECT_EQ(s.world().things.count_named(word("BIRD")), 0);
  EXPECT_TRUE(s.world().things[*s.world().things.named(word("WATER"))].is(Status::frozen));
  EXPECT_THAT(names_of(*s.game.rules().level.voice), ElementsAre("FREEZE"));
}

TEST(Garden, ListsTheRulesOfTheLessonsThatAreWon) {
  Progress progress{.level = "still-water", .solved = {{"waking", 1}}};
  TestGame s(Game(shipped(), SaveSlots{{SaveKey{}, Save{progress}}}, {}));
  const Cell pool = s.choose("continue").play("tap Tab; wait 1").game.view().palace()->desks.back().cell;
  s.play(fmt::format("walk {} {}; tap pad.B", pool.x, pool.y));
  EXPECT_EQ(s.game.menu().page().rows.size(), 3);
  EXPECT_EQ(s.choose("commands").game.menu().top().screen, Screen::replay);
  EXPECT_TRUE(s.choose("back back").game.view().in<WalkMode>());
}

TEST(Garden, TheReplayOfEveryRuleShowsThatRule) {
  for (const CampaignLevel& entry : shipped().campaign.levels) {
    for (const Mechanic rule : entry.new_mechanics) {
      Replay replay(shipped(), rule, {});
      replay.tick();
      MechanicsUsed used(replay.game().rules(), replay.game().world());
      for (int tick = 0; tick < to_ticks(8) && !used.found().contains(rule); ++tick) {
        replay.tick();
        used.observe(replay.game().world(), replay.game().events());
      }
      EXPECT_TRUE(used.found().contains(rule)) << enum_name(rule);
    }
  }
}

TEST(Speaking, AStoredWordFinishesTheSentenceThatADrawnOneHasBegun) {
  TestGame s(meadow, "thing = [{id = 'it', noun = 'ROCK', at = [4, 4]}]");
  s.play("draw ROCK; tap E; wait 1; tap 1");
  EXPECT_FALSE(s.world().waiting);
  const Strokes glyph = shipped().words.floor.of(word("FLOAT"));
  ink_and_submit(s.input, glyph, drawing_turn(glyph).value());
  s.play("wait 1");
  EXPECT_EQ(s.play("tap 2; wait 4").thing("it").height, 3);
}

}  // namespace
}  // namespace rephrased
