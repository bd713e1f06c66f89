// The rules that a solution is found to use.
#include "support/test_game.hpp"
#include "tools/playthrough.hpp"

namespace rephrased {
namespace {

std::vector<std::string_view> rules_of(std::string_view rows, std::string_view keys, std::string steps) {
  std::ranges::replace(steps, ';', '\n');
  const Playthrough played = play_through(shipped(), level_of(rows, keys), {steps});
  EXPECT_FALSE(played.fault) << describe(*played.fault);
  return names_of(played.mechanics);
}

TEST(RulesUsed, OnlyWhatHappensCounts) {
  constexpr std::string_view rock = "thing = [{noun = 'ROCK', at = [2, 2], facing = 'east'}]";
  EXPECT_THAT(rules_of(meadow, rock, "walk 1 1"), IsEmpty());
  EXPECT_THAT(rules_of(meadow, rock, "say FLOAT ROCK"), ElementsAre("commands"));
  EXPECT_THAT(rules_of(meadow, rock, "walk 2 2; say FLOAT ROCK"), ElementsAre("commands", "riding"));
  EXPECT_THAT(rules_of(meadow, rock, "say FLOAT ROCK; say OPEN ROCK"), ElementsAre("commands", "holding"));
  EXPECT_THAT(rules_of(meadow, rock, "say SEEK ROCK; say OPEN ROCK"), ElementsAre("commands", "sliding"));
}

TEST(RulesUsed, AnOverruledLawCountsOnlyIfItHadThingsToSpeakOf) {
  const auto with_law = [](const char* slots, const char* stone) {
    return rules_of(
        meadow,
        fmt::format("thing = [{{noun = 'ROCK', at = [5, 4]}}]\nstone = [{{word = '{}', at = [0, 1]}}]\n"
                    "altar = [{{at = [4, 0], slots = [['carved ROCK', 'carved SHINE']]}}, {{at = [1, 2], "
                    "slots = [['', {}]]}}]",
                    stone, slots),
        "take 0 1; put 1 2");
  };
  EXPECT_THAT(with_law("'carved WET'", "ROCK"), testing::Contains("newer_altar"));
  EXPECT_THAT(with_law("'carved IS', 'carved METAL'", "ROCK"), ElementsAre("laws", "lapsing", "renaming"));
}

TEST(RulesUsed, TheCampaignHasALessonForEach) {
  Mechanics taught{Mechanic::devices};  // Only extras have them.
  for (const CampaignLevel& entry : shipped().campaign.levels) {
    if (!entry.is_optional) taught.insert(entry.new_mechanics.begin(), entry.new_mechanics.end());
  }
  EXPECT_THAT(names_of(taught), testing::ElementsAreArray(enum_names<Mechanic>));
}

}  // namespace
}  // namespace rephrased
