// What `check` asks of a campaign's levels, each shown on one that falls short.
#include "tools/standard.hpp"

#include "support/scratch.hpp"
#include "support/test_game.hpp"
#include "tools/course.hpp"

namespace rephrased {
namespace {

constexpr std::string_view broken_door =
    "insight = 'Mend it first.'\nvoice = ['REPAIR', 'OPEN']\nfewest = 2\nneeds = ['OPEN']\n"
    "thing = [{noun = 'DOOR', at = [2, 0], statuses = ['broken']}]\n";
constexpr std::string_view mend_and_open = R"(solution = "say REPAIR DOOR\nsay OPEN DOOR\nwalk 4 0")";

Outcome measured(std::string_view keys, std::string_view rows = "11111") {
  const Scratch scratch;
  return run_with({"check", "--measure", scratch.write("door.toml", level_text(rows, keys))});
}

std::string causes_of(const Faults& faults) {
  std::string all;
  for (const Fault& fault : faults) all += fault.cause + '\n';
  return all;
}

TEST(Measure, ItSaysWhatALevelTakes) {
  const Outcome outcome = measured(fmt::format("{}{}", broken_door, mend_and_open));
  EXPECT_EQ(outcome.errors, "");
  EXPECT_THAT(outcome.out,
              testing::ContainsRegex(
                  "door: 2 moves; [0-9]+ states; a guesser wins [0-9]+%; needs commands, drawing\n"));
}

TEST(Measure, ASolutionThatIsLongerThanItNeedBeIsAFault) {
  EXPECT_THAT(
      measured(fmt::format("{}solution = \"say OPEN DOOR\\nsay REPAIR DOOR\\nsay OPEN DOOR\\nwalk 4 0\"",
                           broken_door))
          .errors,
      HasSubstr("the solution takes 3 moves, but 2 will do"));
}

TEST(Measure, ALevelMustStateItsInsightAndItsNeeds) {
  EXPECT_THAT(measured("solution = 'walk 4 0'").errors,
              testing::AllOf(HasSubstr("\"insight\""), HasSubstr("\"needs\""), HasSubstr("\"voice\"")));
}

TEST(Measure, ATrapMustChangeTheWorldAndNotWin) {
  const auto with_trap = [](const char* trap) {
    return measured(fmt::format("{}{}\ntrap = \"{}\"", broken_door, mend_and_open, trap)).errors;
  };
  EXPECT_EQ(with_trap("say REPAIR DOOR"), "");
  EXPECT_THAT(with_trap("say OPEN DOOR"), HasSubstr("the trap changes nothing"));
  EXPECT_THAT(with_trap("say REPAIR DOOR\\nsay OPEN DOOR"), HasSubstr("the trap wins"));
}

TEST(Measure, AGuesserLosesWhereAWrongMoveCannotBeUndone) {
  const auto chance_with = [](const char* voice) {
    const SharedLevel level =
        level_of("11...11", fmt::format("voice = [{}]\nsolution = \"say REPAIR BRIDGE\\nwalk 6 0\"\nthing = "
                                        "[{{noun = 'BRIDGE', at = [3, 0], statuses = ['broken']}}]",
                                        voice));
    Faults unheeded;
    return measure(shipped(), level, Depth::full, unheeded).guessed;
  };
  EXPECT_DOUBLE_EQ(chance_with("'REPAIR'"), 1);
  EXPECT_DOUBLE_EQ(chance_with("'REPAIR', 'BURN'"), 0.5);
}

TEST(Measure, ItListsTheWaysToWinWhatIsSpareAndWhereTheTrapLeads) {
  const std::string keys =
      "insight = 'x'\nvoice = ['OPEN', 'BURN', 'WET', 'STOP']\nfewest = 1\nneeds = ['DOOR']\n"
      "thing = [{noun = 'DOOR', at = [2, 0]}]\nstone = [{word = 'ROCK', at = [1, 0]}]\n"
      "solution = \"say OPEN DOOR\\nwalk 4 0\"\ntrap = 'say WET DOOR'";
  EXPECT_THAT(measured(keys).out,
              HasSubstr("\n  rules: commands\n  ways to win: 2\n    DOOR BURN\n    DOOR OPEN\n"
                        "  spare: the stone at [1, 0], the bell BURN, the bell STOP\n"
                        "  moves to win after the trap: 1\n"));
  const std::string deck =
      "insight = 'x'\nvoice = ['REPAIR', 'BURN']\nfewest = 1\nneeds = ['REPAIR']\n"
      "thing = [{noun = 'BRIDGE', at = [3, 0], statuses = ['broken']}]\n"
      "solution = \"say REPAIR BRIDGE\\nwalk 6 0\"\ntrap = 'say BURN BRIDGE'";
  EXPECT_THAT(measured(deck, "11...11").out, HasSubstr("  nothing is spare\n  the trap is a dead end\n"));
}

TEST(Measure, StatedRulesMustBeThoseThatTheSolutionUses) {
  EXPECT_EQ(measured(fmt::format("{}{}\nrules = ['Commands']", broken_door, mend_and_open)).errors, "");
  EXPECT_THAT(measured(fmt::format("{}{}\nrules = ['riding']", broken_door, mend_and_open)).errors,
              HasSubstr(R"("rules" must be those that the solution uses: ["commands"])"));
}

TEST(Standard, EachOfItsDemandsIsNamedWhenACampaignFallsShort) {
  std::vector<Measure> measures;
  for (const SharedLevel& level : shipped().campaign.all()) {
    if (!shipped().campaign.is_district(*level) && std::ranges::count(level->needs, word("MEMORY")) == 0)
      measures.push_back({.level = level, .moves = 1, .needs_laws = true});
  }
  Faults faults;
  check_standard(shipped(), measures, faults);
  for (const char* cause :
       {"0 levels need both commands and laws; the standard is", "0 levels need drawing; the standard is",
        "the overworld takes 0 moves; the standard is 3", "0 levels of act 1 are won by commands alone",
        "it has the shortest solution of \"waking\"", "no level needs MEMORY"})
    EXPECT_THAT(causes_of(faults), HasSubstr(cause));
}

TEST(Standard, ATwistBringsNoRuleAndALessonAtMostTwo) {
  const Scratch mod;
  const auto add = [&](const char* id, const char* keys) {
    mod.write(fmt::format("levels/{}.toml", id), level_text("11", fmt::format("nudge = 'Look.'\n{}", keys)));
  };
  add("a", "role = 'teach'\nrules = ['commands', 'riding', 'plates']");
  add("b", "role = 'twist'\nrules = ['commands', 'laws']");
  add("c", "role = 'extra'");
  // The floors that earlier files had are still taken.
  mod.write("campaign.toml",
            "[standard]\nlessons = true\n[[act]]\nlevels = ['a', 'b', 'c']\nmedian_moves = 9\nlong_moves = "
            "9\nlayered = 9");
  Faults faults;
  const auto content = load_content(shipped().folder, faults, {mod.folder()});
  ASSERT_EQ(causes_of(faults), "");
  check_standard(*content, {}, faults);
  for (const char* cause :
       {"its role allows 2 new rules, but no level before it shows these: commands, riding, plates",
        "its role allows 0 new rules, but no level before it shows these: laws\n", "a twist must have a trap",
        "must state its \"rules\"", "the extras, and no others, are optional"})
    EXPECT_THAT(causes_of(faults), HasSubstr(cause));
}

TEST(Course, ASolutionMayDrawOnlyWhatEveryOrderOfPlayHasShown) {
  const auto causes_if_it_draws = [](const char* name) {
    const std::vector<Measure> measures{
        {.level = shipped().campaign.find("high-water"), .drawn_unseen = {word(name)}}};
    Faults faults;
    check_course(shipped(), measures, faults);
    return causes_of(faults);
  };
  EXPECT_EQ(causes_if_it_draws("DOOR"), "");
  EXPECT_EQ(causes_if_it_draws("WHEEL"), "the solution draws WHEEL, which the player may not have met\n");
}

}  // namespace
}  // namespace rephrased
