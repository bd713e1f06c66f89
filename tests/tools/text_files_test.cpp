// Files as people and their programs save them.
#include "base/text.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"
#include "tools/word_list.hpp"

namespace rephrased {
namespace {

// Each word's three cells, or the first fault.
std::string read_list(std::string_view text) {
  Faults faults;
  std::string cells;
  for (const ListedWord& each : read_word_list(plain_lines(text), "list", faults))
    cells += fmt::format("{}|{}|{}/", each.word, each.word_class, each.definition);
  return faults.empty() ? cells : describe(faults.front());
}

TEST(WordList, ItIsTheSameHoweverItIsSaved) {
  for (const char* text :
       {"URN noun A jar, heavy.\nHUM verb To sing.", "URN noun A jar, heavy.\rHUM verb To sing.\r",
        "word,class,definition,notes\nURN,noun,\"A jar, heavy.\",checked\nHUM,verb,To sing.,not yet",
        "\xEF\xBB\xBF\"URN\";\"noun\";\"A jar, heavy.\";x\r\n;;;\r\nHUM;verb;To sing.;;\r\n",
        "definition,word,class\n\"A jar, heavy.\",URN,noun\nTo sing.,HUM,verb",
        ",notes,word,class,definition\n,,URN,noun,\"A jar, heavy.\"\n,ok,HUM,verb,To sing.",
        "URN\tnoun\tA jar, heavy.\tchecked\nHUM\t\tverb\t\tTo sing.",
        "Word, Notes, Class, Definition\nURN,,noun,\"A jar, heavy.\"\n  # Next.\nHUM, ok, verb, To sing."})
    EXPECT_EQ(read_list(text), "URN|noun|A jar, heavy./HUM|verb|To sing./") << text;
  EXPECT_EQ(read_list("URN noun \"Old\" jar.\nHUM,verb,\"To \"\"sing\"\".\""),
            "URN|noun|\"Old\" jar./HUM|verb|To \"sing\"./");
}

TEST(WordList, ARowThatCouldMeanTwoThingsIsRefused) {
  for (const char* row : {"URN noun \"A jar.\" checked", "URN noun A jar.\tchecked"})
    EXPECT_THAT(read_list(row), HasSubstr("list:1: something follows the definition"));
  EXPECT_THAT(read_list("URN,noun,A jar,checked"), HasSubstr("list:1: the row has 4 cells"));
  EXPECT_THAT(read_list("URN,noun,\"A jar,\nheavy.\""), HasSubstr("list:1: a quote is not closed"));
}

TEST(TextFiles, LoneCarriageReturnsEndLines) {
  const Scratch scratch;
  std::string level = level_text("1111");
  std::ranges::replace(level, '\n', '\r');
  const Outcome outcome =
      run_with({"run", scratch.write("level.toml", level), scratch.write("steps.txt", "# Go.\rwalk 3 0\r")});
  EXPECT_THAT(outcome.out, HasSubstr(R"("won":true)")) << outcome.errors;
}

TEST(TextFiles, Utf16IsNamedAsTheCause) {
  const Scratch scratch;
  const std::string wide = scratch.write("wide.toml", std::string("\xFF\xFEw\0a\0", 6));
  scratch.write("mod/verbs/open.lua", text_of(to_path(wide)));
  for (const std::vector<std::string>& arguments : {std::vector<std::string>{"run", "waking", wide},
                                                    {"check", wide},
                                                    {"new-words", wide, scratch.path("new")},
                                                    {"check", scratch.path("mod")}}) {
    const Outcome outcome = run_with(arguments);
    EXPECT_EQ(outcome.status, Exit::answer_is_no);
    EXPECT_THAT(outcome.errors, HasSubstr("UTF-16"));
  }
}

TEST(HeldFile, IsTriedAgainAtOnceButNotForEver) {
  const auto tries_with = [](std::errc cause, int failures) {
    int tries = 0;
    const std::error_code error = retry_while_held(
        [&] { return ++tries > failures ? std::error_code() : std::make_error_code(cause); });
    return error ? -tries : tries;
  };
  EXPECT_EQ(tries_with(std::errc::permission_denied, 3), 4);
  EXPECT_EQ(tries_with(std::errc::permission_denied, 99), -7);
  EXPECT_EQ(tries_with(std::errc::no_space_on_device, 3), -1);
}

}  // namespace
}  // namespace rephrased
