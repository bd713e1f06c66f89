#include "editor/toml_text.hpp"

#include "support/test_game.hpp"

namespace rephrased {
namespace {

TEST(TomlText, AChangeLeavesCommentsLetterCaseAndLineEndsAsTheyWere) {
  TomlText toml("\xEF\xBB\xBF# Top\r\nName = 'Tür' # why\r\n\r\n[[Thing]]\r\nat = [1,2] # here\r\n");
  toml.set({}, "name", "\"Gate\"");
  toml.set({}, "fewest", "2");
  toml.set({"thing"}, "at", "[3, 4]");
  toml.append("thing", {{"at", "[0, 0]"}});
  EXPECT_EQ(toml.text(),
            "\xEF\xBB\xBF# Top\r\nName = \"Gate\" # why\r\nfewest = 2\r\n\r\n[[Thing]]\r\nat = [3, 4] # "
            "here\r\n\r\n[[thing]]\r\nat = [0, 0]\r\n");
}

TEST(TomlText, CommentsOutliveWhatTheyStoodIn) {
  TomlText toml(
      "voice = [\n  'A', # first\n  '#B',\n]\nrune = [\n  { at = [1, 1] }, # one\n  { at = [2, 2] }\n]\n");
  toml.set({}, "voice", "[]");
  toml.remove({"rune", 0});
  toml.append("rune", {{"at", "[3, 3]"}});
  EXPECT_EQ(toml.text(),
            "# first\nvoice = []\nrune = [\n  # one\n  { at = [2, 2] },\n  { at = [3, 3] },\n]\n");
}

TEST(TomlText, AnyRunOfEditsLeavesTomlWithEveryComment) {
  for (int seed = 0; seed < 200; ++seed) {
    TomlText toml(
        "a = 'é' # 1\nrune = [{at=[0,0],k='=,{'},{ at = [1, 1] }] # 2\nstone = [ # 3\n{at = [0, 0]} # "
        "4\n]\n[[thing]] # 5\nat = [ # 6\n0, 0]");
    Random random(seed);
    for (int edit = 0; edit < 12; ++edit) {
      const Item item{std::array{"rune", "stone", "thing"}[random.below(3)],
                      static_cast<std::size_t>(random.below(2))};
      const char* const key = random.chance(0.5F) ? "at" : "k";
      const bool is_there = toml.find(item) != nullptr;
      const int kind = random.below(4);
      if (kind == 0) toml.append(item.list, {{"at", "[5, 5]"}});
      if (kind == 1) toml.remove(item);
      if (kind == 2) toml.erase(item, key);
      if (kind == 3) toml.set(item, key, toml_cell({seed, edit}));
      ASSERT_TRUE(toml.is_toml()) << toml.text();
      if (kind == 3 && is_there) ASSERT_EQ(toml.find(item, key)->cell(), (Cell{seed, edit})) << toml.text();
    }
    ASSERT_EQ(std::ranges::count(toml.text(), '#'), 6) << toml.text();
  }
}

TEST(TomlText, ADesignersTextStaysText) {
  const std::string typed = "\"\"\" \\ ' ]\t# é";
  TomlText toml("a = 1\n");
  toml.set({}, "list", toml_texts({typed}));
  toml.set({}, "lines", toml_lines({typed}));
  EXPECT_THAT(toml.root().find("list")->texts(), ElementsAre(typed));
  EXPECT_EQ(toml.root().find("lines")->text, typed + '\n');
}

}  // namespace
}  // namespace rephrased
