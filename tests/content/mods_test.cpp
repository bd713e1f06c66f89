// Mods that a player drops in the home folder.
#include "content/mods/source.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

std::string state_after(const Scratch& home, const std::string& steps) {
  return run_with({"--home", to_text(home.folder()), "run", "title", home.write("steps.txt", steps)}).out;
}

TEST(Mods, OneThatIsDroppedInHasItsLevelsInTheMenuAndLeavesTheCampaignAlone) {
  const Scratch home;
  EXPECT_THAT(state_after(home, "choose begin\nsay OPEN DOOR\ntap Esc\nchoose to_title"),
              testing::Not(HasSubstr("\"mods\"")));
  home.write("mods/yards/yards/levels/Back Yard.toml", level_text("1111"));
  EXPECT_THAT(state_after(home, "choose mods\ntap Enter\nwalk 3 0"),
              testing::AllOf(HasSubstr(R"("level":"Back Yard")"), HasSubstr(R"("won":true)")));
  EXPECT_THAT(state_after(home, "choose continue"),
              testing::AllOf(HasSubstr(R"("level":"waking")"), HasSubstr(R"("moves":1)")));
}

TEST(Mods, ABrokenOneIsLeftOutAndNamedAndTheRestPlay) {
  const Scratch home;
  home.write("mods/bad/words/oops.toml", "word = ");
  home.write("mods/good/levels/fine.toml", level_text("11"));
  home.write("mods/good/levels/sunk.toml", level_text("1?"));
  Faults faults;
  const auto content = ContentSource{{shipped().folder}, home.folder() / "mods"}.load(faults);
  ASSERT_TRUE(content);
  const Game game(*content, SaveSlots{}, {});
  const std::vector<MenuRow> rows = menu_page(game, Screen::mods, 0).rows;
  ASSERT_EQ(rows.size(), 4);
  EXPECT_EQ(rows[0].command, MenuCommand::play_mod);
  EXPECT_THAT(rows[1].about, HasSubstr("sunk.toml:4:"));
  EXPECT_THAT(rows[2].about, HasSubstr("oops.toml:1:"));
  EXPECT_THAT(game.messages(), ElementsAre(Message::mod_left_out));
}

TEST(Mods, OneMayHoldOnlyMusicAndABankThatIsNoOggIsToldOf) {
  const Scratch home;
  const std::string bank = home.write("mods/tunes/banks/shore.1.ogg", "RIFF");
  Faults faults;
  const auto content = ContentSource{{shipped().folder}, home.folder() / "mods"}.load(faults);
  EXPECT_EQ(content->banks.at("shore.1"), to_path(bank));
  ASSERT_EQ(faults.size(), 1);
  EXPECT_THAT(describe(faults[0]), HasSubstr("shore.1.ogg:1: warning:"));
}

TEST(Mods, NoLinkOrNameLeadsOutOfOne) {
  const Scratch scratch;
  const std::string outside = scratch.write("outside/secret.toml", level_text("11"));
  scratch.write("linked/levels/own.toml", level_text("11"));
  std::filesystem::create_symlink(outside, scratch.path("linked/levels/secret.toml"));
  std::filesystem::create_directory_symlink(scratch.path("outside"), scratch.path("linked/words"));
  EXPECT_THAT(
      run_with({"check", scratch.path("linked")}).errors,
      testing::AllOf(HasSubstr("secret.toml:1: this link leads out"),
                     HasSubstr("words:1: this link leads out"), testing::Not(HasSubstr("unknown key"))));

  scratch.write("named/campaign.toml", "[[act]]\nlevels = ['../../outside/secret']");
  EXPECT_THAT(run_with({"--mod", scratch.path("named"), "levels"}).errors, HasSubstr("there is no level"));
}

TEST(Mods, EachLevelOfTheExampleIsProvedAndWonFromTheMenu) {
  const Scratch home;
  std::filesystem::copy(project_folder() / "examples", home.folder() / "mods",
                        std::filesystem::copy_options::recursive);
  Faults faults;
  const auto content = ContentSource{{shipped().folder}, home.folder() / "mods"}.load(faults);
  ASSERT_THAT(faults, IsEmpty());
  ASSERT_THAT(content->mod_levels(), testing::Not(IsEmpty()));
  EXPECT_EQ(run_with({"check", to_text(content->mods.front())}).errors, "");
  for (const SharedLevel& level : content->mod_levels()) {
    TestGame s(Game(*content, SaveSlots{}, {}));
    EXPECT_TRUE(s.choose("mods " + level->id).play(level->solution.text).world().won);
  }
}

}  // namespace
}  // namespace rephrased
