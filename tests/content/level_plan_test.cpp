// A level as a plain struct: read, written and drawn with no game.
#include "scene/scene.hpp"
#include "support/scratch.hpp"
#include "support/trials.hpp"

namespace rephrased {
namespace {

void expect_written_whole(const LevelPlan& plan, const LevelFile& built) {
  const std::string text = write_level(plan);
  Faults faults;
  const SharedLevel again = read_level(text, built.file, shipped(), faults);
  ASSERT_TRUE(again) << first_error(faults);
  EXPECT_EQ(again->prints.play, built.prints.play);
  EXPECT_EQ(again->memory, built.memory);
  EXPECT_EQ(again->solution.text, built.solution.text);
  EXPECT_EQ(read_level_plan(text, built.file, faults).value().furniture.size(), plan.furniture.size());
}

TEST(LevelPlan, EveryShippedLevelAndRandomOnesAreWrittenAndReadBack) {
  Faults faults;
  for (const SharedLevel& level : shipped().campaign.all())
    expect_written_whole(read_level_plan(text_of(to_path(level->file)), level->file, faults).value(), *level);
  for (Random random(1); faults.size() < 20;) {
    const LevelPlan plan = random_puzzle(random);
    if (const SharedLevel level = build_level(plan, "random.toml", shipped(), faults))
      expect_written_whole(plan, *level);
  }
}

TEST(LevelPlan, ANameStaysTextWhateverItHolds) {
  LevelPlan plan = bare_plan({"11"});
  const std::string name = "\"\"\" \\n '\nstart = 名";
  plan.keys[1].second = name;
  Faults faults;
  const SharedLevel level = read_level(write_level(plan), "odd.toml", shipped(), faults);
  ASSERT_TRUE(level) << first_error(faults);
  EXPECT_EQ(level->name, name);
}

TEST(LevelPlan, OneIsDrawnWithNoGame) {
  const auto solids_in = [](const std::vector<Furniture>& furniture) {
    Faults faults;
    const StillVisit still(
        build_level({bare_plan({"111", "111"}).keys, furniture}, "small.toml", shipped(), faults), {});
    Scene scene(still.view());
    scene.observe(still.view());
    return scene.compose(still.view(), {200, 200}, 1).level.solids.all().size();
  };
  EXPECT_GT(solids_in({{"thing", {{"noun", "TREE"}, {"at", Cell{1, 0}}}}}), solids_in({}));
}

}  // namespace
}  // namespace rephrased
