// Mods that were made apart, installed side by side.
#include "content/mods/source.hpp"
#include "support/played_home.hpp"

namespace rephrased {
namespace {

// Every such word has the same glyph.
std::string noun_text(std::string_view name, std::string_view traits) {
  return fmt::format(
      "word = '{}'\nclass = 'noun'\ndefinition = 'A jar.'\nfloor = ['head.N.ccw', 'rim.W-NW', 'in.S-W', "
      "'in.W-N']\n"
      "tablet = ['C01', 'C05', 'L04', 'L05']\n[thing]\ntraits = ['solid', 'block', {}]\nmodel = 'rock'",
      name, traits);
}

std::string blocked_by(std::string_view noun) {
  return level_text("1111111", fmt::format("thing = [{{noun = '{}', at = [3, 0], size = 'large'}}]", noun));
}

TEST(ModsTogether, EachLevelPlaysWithItsOwnModsWordAndMayBorrowAnothers) {
  const PlayedHome home;
  home.write("mods/a/words/urn.toml", noun_text("URN", "'flammable'"));
  home.write("mods/a/levels/burns.toml", blocked_by("URN"));
  home.write("mods/b/words/urn.toml", noun_text("URN", "'heavy'"));
  home.write("mods/b/levels/stands.toml", blocked_by("URN"));
  home.write("mods/c/words/vat.toml", noun_text("VAT", "'flammable'"));
  home.write("mods/c/levels/same-glyph.toml", blocked_by("VAT"));
  home.write("mods/d/levels/borrows.toml", blocked_by("VAT"));
  EXPECT_TRUE(home.play("title", "choose mods; choose burns; say URN BURN; wait 5; walk 6 0")["won"]);
  EXPECT_EQ(home.play("title", "choose mods; choose stands; say URN BURN; wait 5")["things"].size(), 1);
  EXPECT_TRUE(home.play("title", "choose mods; choose same-glyph; say VAT BURN; wait 5; walk 6 0")["won"]);
  EXPECT_TRUE(home.play("title", "choose mods; choose borrows; say VAT BURN; wait 5; walk 6 0")["won"]);
  EXPECT_TRUE(home.play("title", "")["news"].is_null());
}

TEST(ModsTogether, AStoryHasItsOwnSaveAndItsQuillStaysInIt) {
  const PlayedHome home;
  home.play("title", "choose begin; say OPEN DOOR");
  home.write("mods/tale/campaign.toml", "[[act]]\nlevels = ['first', 'second']");
  home.write("mods/tale/levels/first.toml",
             level_text("1111", "drawing = false\nunlock = [{feature = 'drawing', at = [1, 0]}]"));
  home.write("mods/tale/levels/second.toml", level_text("1111", "drawing = false"));
  home.play("title", "choose mods; choose tale; use 1 0; wait 3; use 3 0; wait 2");

  const Json story = home.play("title", "choose continue; tap E");
  EXPECT_EQ(story["level"], "waking");
  EXPECT_EQ(story["moves"], 1);
  EXPECT_EQ(story["mode"], "walk");
  const Json tale = home.play("title", "choose mods; choose tale; tap E");
  EXPECT_EQ(tale["level"], "second");
  EXPECT_EQ(tale["solved"], Json{"first"});
  EXPECT_EQ(tale["mode"], "draw");
  EXPECT_EQ(home.play(home.path("mods/tale/levels/second.toml"), "")["solved"], Json{"first"});

  home.play("title", "choose slots; choose slot_1; choose erase; choose erase_for_good");
  EXPECT_EQ(home.play("title", "choose mods; choose tale")["level"], "first");
}

TEST(ModsTogether, APacksWinsPuzzlesAndQuillAreItsOwn) {
  const PlayedHome home;
  home.write("mods/a/levels/waking-up.toml",
             level_text("1111", "drawing = false\nunlock = [{feature = 'drawing', at = [1, 0]}]"));
  home.write("mods/a/levels/yard.toml", blocked_by("ROCK"));
  home.play("title", "choose mods; choose waking-up; use 1 0; wait 3; walk 3 0");
  home.play("title", "choose mods; choose yard; say ROCK WET");
  const Json again = home.play("title", "choose mods; choose yard");
  EXPECT_EQ(again["solved"], Json{"waking-up"});
  EXPECT_EQ(again["moves"], 1);
  EXPECT_EQ(home.play("title", "choose mods; choose waking-up; tap E")["mode"], "draw");
  const Json story = home.play("waking", "tap E");
  EXPECT_THAT(story["solved"], IsEmpty());
  EXPECT_EQ(story["mode"], "walk");

  home.write("mods/a/campaign.toml", "[[act]]\nlevels = ['waking-up', 'yard']");
  const Json grown = home.play("title", "choose mods; choose a");
  EXPECT_EQ(grown["solved"], Json{"waking-up"});
  EXPECT_EQ(grown["moves"], 1);
}

TEST(ModsTogether, WhatIsPlainIsLoadedInOrderOfNameAndTheRestIsNamed) {
  const Scratch home;
  for (const char* file :
       {"levels/one.toml", "Beta/Levels/two.TOML", "alpha/levels/three.toml", "slip/level/four.toml",
        "saved/levels/five.toml.txt", "typo/levels/six.tml", "wrapped/inner/levels/seven.toml", "pack.zip"})
    home.write(fmt::format("mods/{}", file), level_text("11"));
  Faults faults;
  const auto content = ContentSource{{shipped().folder}, home.folder() / "mods"}.load(faults);
  std::vector<std::string> ids;
  for (const SharedLevel& level : content->mod_levels()) ids.push_back(level->id);
  EXPECT_THAT(ids, ElementsAre("one", "three", "two", "seven"));
  const auto says = [](const char* cause) { return testing::Field(&Fault::cause, HasSubstr(cause)); };
  EXPECT_THAT(faults, ElementsAre(says("unpack it"), says("ends in .txt"), says("\"levels\""),
                                  says("not end in .toml")));
  EXPECT_EQ(run_with({"check", home.path("mods/wrapped")}).status, Exit::done);
  for (const char* mod : {"mods/slip", "mods/saved", "mods/typo", "mods/pack.zip"})
    EXPECT_EQ(run_with({"check", home.path(mod)}).status, Exit::answer_is_no) << mod;
}

}  // namespace
}  // namespace rephrased
