// The designer's commands: finding faults, and making words.
#include "tools/check.hpp"

#include "content/required_names.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

TEST(Check, OnePassFindsFaultsOfEveryKind) {
  const Scratch mod;
  const auto verb = [&mod](const char* name, const char* floor, const char* more = "") {
    mod.write(fmt::format("words/{}.toml", name),
              fmt::format("word = '{}'\nclass = 'verb'\ndefinition = 'x'\nkind = 'holding'\nbehaviours = "
                          "['float']\ntablet = ['C01', 'C02', 'C03', 'C04', 'C05']\nfloor = [{}]\n{}",
                          name, floor, more));
  };
  verb("empty", "", "sound = 'verb.flaot'");
  verb("twice", "'spoke.N', 'spoke.N'");
  verb("stray", "'spoke.UP'");
  verb("same", "'spoke.N', 'spoke.SE', 'spoke.SW'");
  verb("near", "'spoke.N', 'spoke.SE', 'spoke.SW', 'in.N-E'");
  verb("undrawable", "'spoke.N', 'spoke.NE', 'spoke.E', 'spoke.S', 'spoke.W'");
  mod.write("words/nameless.toml", "class = 'noun'\nfloor = ['head.N.cw']");
  mod.write("models/urn.toml", "[body]\nparts = [{shape = 'lathe', colour = 'stone'}]");
  mod.write("models/swarm.toml",
            "[body]\nparts = [{shape = 'ball', sides = 64, around = 64, colour = 'stone'}]");
  mod.write("models/vase.glb", "glTF");
  mod.write("text/de.toml", "[menu]\nresume = 'Weiter'");
  mod.write("levels/yard.toml",
            level_text("111", "thing = [{noun = 'ROCKS', at = [1, 0]}, {noun = 'ROCK'}]"));

  const Outcome outcome = run_with({"check", to_text(mod.folder())});
  EXPECT_EQ(outcome.status, Exit::answer_is_no);
  for (const char* fault :
       {"empty.toml:7: .*no strokes", "empty.toml:8: unknown sound", "twice.toml:7: .*spoke.N",
        "stray.toml:7: unknown stroke", "same.toml:7: .*OPEN", "near.toml:7: .*OPEN",
        "undrawable.toml:7: no turn of the body", "nameless.toml:1: key \"word\" is missing",
        "urn.toml:2: a lathe needs", "swarm.toml:1: .*limit of 200000", "vase.glb:1: it cannot be read",
        "de.toml:1: warning", "yard.toml:9: unknown word \"ROCKS\"", "yard.toml:9: key \"at\" is missing"})
    EXPECT_THAT(split(outcome.errors, '\n'), testing::Contains(testing::ContainsRegex(fault)))
        << outcome.errors;
}

TEST(Check, ARecipeIsCheckedAsAModelAndNotAsALevel) {
  const Scratch mod;
  mod.write("models/die.toml", "[cube]\nparts = [{shape = 'box', bevel = 0, colour = 'stone'}]");
  mod.write("models/bad.toml", "[cube]\nparts = [{shape = 'box', colour = 'stone', glow = 9}]");
  Faults faults;
  const Checked checked =
      check(shipped(), {.names = {mod.path("models/die.toml"), mod.path("models/bad.toml")}}, faults);
  ASSERT_EQ(checked.models.size(), 1);
  EXPECT_EQ(checked.models[0].second, 12);
  ASSERT_EQ(faults.size(), 1);
  EXPECT_THAT(describe(faults[0]), HasSubstr("glow"));
}

TEST(Check, EachStringThatTheGameCannotDoWithoutIsMissedWhenItIsGone) {
  Content content = shipped();
  content.sounds.erase("jump");
  content.models.erase("sol");
  std::erase_if(content.texts.by_key, [](const auto& entry) { return entry.first != "credits.roll"; });
  Faults faults;
  check_essentials(content, faults);
  std::string told;
  for (const Fault& fault : faults) told += describe(fault);
  EXPECT_THAT(told, testing::AllOf(HasSubstr("the sound \"jump\" is missing"),
                                   HasSubstr("sol.toml:1: this model is missing")));
  for (const auto& [key, text] : shipped().texts.by_key) {
    const std::vector<std::string_view> parts = split(key, '.');
    if (find_name(parts[0], std::to_array<std::string_view>({"explain", "epilogue", "sound", "credits"})))
      continue;
    EXPECT_NE(told.find(fmt::format("{} is missing from [{}]", quote(parts[1]), parts[0])), std::string::npos)
        << key;
  }
}

TEST(NewWords, AListFromASpreadsheetGivesWordsThatCanBeDrawnAndSpoken) {
  const Scratch scratch;
  const std::string mod = scratch.path("mod");
  const std::string list = scratch.write("list.csv",
                                         "\xEF\xBB\xBFWord,Class,Definition\r\nglow,Verb,\"To give "
                                         "\"\"light\"\", faintly.\"\r\n,,\r\n URN  noun  A jar.\r\n");
  EXPECT_EQ(run_with({"new-words", list, mod}).errors, "");
  EXPECT_EQ(run_with({"check", mod}).errors, "");
  EXPECT_THAT(run_with({"--mod", mod, "words"}).out,
              HasSubstr(R"("definition":"To give \"light\", faintly.")"));

  const std::string level =
      scratch.write("yard.toml", level_text("111", "thing = [{noun = 'URN', at = [1, 0]}]"));
  EXPECT_THAT(run_with({"--mod", mod, "run", level, scratch.write("steps.txt", "say URN GLOW")}).out,
              HasSubstr(R"("statuses":["lit"])"));
  EXPECT_THAT(run_with({"new-words", list, mod}).errors, HasSubstr("there is a word GLOW already"));
}

TEST(NewWords, OneBadLineWritesNothing) {
  const Scratch scratch;
  const Outcome outcome = run_with(
      {"new-words", scratch.write("list.txt", "GLOW verb To shine.\n../UP noun A way out.\nURN jar\n"),
       scratch.path("mod")});
  EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("list.txt:2: \"../UP\" is no word"),
                                             HasSubstr("list.txt:3: URN must be followed")));
  EXPECT_FALSE(std::filesystem::exists(scratch.path("mod")));
}

}  // namespace
}  // namespace rephrased
