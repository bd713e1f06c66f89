#include "editor/draft.hpp"

#include "editor/analysis.hpp"
#include "editor/level_edits.hpp"
#include "editor/stamps.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

Draft opened(const std::string& file) {
  Faults faults;
  return Draft::open(shipped(), to_path(file), faults).value();
}

bool raise_cell(Draft& draft, Cell cell) {
  const bool is_done = draft.change(
      [cell](TomlText& toml) { paint(toml, "ground", cell, raised(mark_at(toml, "ground", cell), 1)); });
  draft.end_gesture();
  return is_done;
}

TEST(Draft, EditingSavingUndoingAndSavingAgainLeavesEachCampaignLevelByteForByte) {
  const Scratch scratch;
  for (const SharedLevel& level : shipped().campaign.all()) {
    SCOPED_TRACE(level->id);
    const std::string original = text_of(to_path(level->file));
    Draft draft = opened(scratch.write(level->id + ".toml", original));
    ASSERT_TRUE(raise_cell(draft, {-1, -2})) << draft.news();
    ASSERT_TRUE(draft.change([](TomlText& toml) {
      place(toml, {"", "stone", {{"word", "'STAR'"}}}, {0, 0});
    })) << draft.news();
    ASSERT_TRUE(draft.save_as(draft.file()));
    const std::string edited = text_of(draft.file());
    EXPECT_NE(edited, original);
    EXPECT_EQ(std::ranges::count(edited, '#'), std::ranges::count(original, '#'));

    while (draft.can_undo()) draft.undo();
    draft.save_as(draft.file());
    EXPECT_EQ(text_of(draft.file()), original);
    while (draft.can_redo()) draft.redo();
    EXPECT_EQ(draft.toml().text(), edited);
  }
}

TEST(Draft, GrowingToTheNorthWestMovesAllThatNamesACell) {
  const Scratch scratch;
  for (const char* id : {"light-as-stone", "the-shore", "grist"}) {
    Draft draft = opened(
        scratch.write(fmt::format("{}.toml", id), text_of(to_path(shipped().campaign.find(id)->file))));
    raise_cell(draft, {-3, -4});
    EXPECT_EQ(draft.level()->level.start, (shipped().campaign.find(id)->level.start + Cell{3, 4}));
    EXPECT_TRUE(TestGame(draft.level()).play(draft.level()->solution.text).world().won) << id;
  }
}

TEST(Draft, EverythingThatTheEditorOffersCanBePlaced) {
  const Scratch scratch;
  const Draft island = opened(
      scratch.write("level.toml", level_text(meadow,
                                             "voice = []\nplate = [{at = [0, 3]}]\nthing = [{id = 'old', "
                                             "noun = 'CLOCK', at = [5, 0], device = 'clock'}]")));
  for (const Stamp& stamp : stamps_of(shipped())) {
    TomlText toml = island.toml();
    const Item item = place(toml, stamp, {2, 1});
    Faults faults;
    EXPECT_TRUE(read_level(toml.text(), "level.toml", shipped(), faults))
        << stamp.label << ": " << first_error(faults);
    EXPECT_THAT(items_at(toml, {2, 1}), ElementsAre(item));
  }
}

TEST(Draft, AChangeThatWouldBreakTheLevelIsRefusedWithItsCause) {
  const Scratch scratch;
  Draft draft = opened(scratch.path("new.toml"));
  EXPECT_FALSE(draft.change([](TomlText& toml) { paint(toml, "ground", {0, 2}, '.'); }));
  EXPECT_THAT(draft.news(), HasSubstr("[0, 2]"));
  EXPECT_FALSE(draft.has_unsaved_work());
}

TEST(Draft, WorkSurvivesACrash) {
  const Scratch scratch;
  const std::string file = scratch.write("level.toml", level_text("111"));
  EXPECT_DEATH(
      {
        Draft doomed = opened(file);
        raise_cell(doomed, {1, 0});
        std::abort();
      },
      "");
  Draft draft = opened(file);
  EXPECT_EQ(mark_at(draft.toml(), "ground", {1, 0}), '2');
  EXPECT_EQ(text_of(draft.file()), level_text("111"));
  draft.save_as(draft.file());
  EXPECT_FALSE(std::filesystem::exists(file + ".unsaved"));
}

TEST(Draft, AnotherProgramsChangeIsTakenUpOrElseNeverWrittenOverUnasked) {
  const Scratch scratch;
  Draft draft = opened(scratch.write("level.toml", level_text("111")));
  scratch.write("level.toml", level_text("121"));
  draft.follow_file();
  EXPECT_EQ(mark_at(draft.toml(), "ground", {1, 0}), '2');
  EXPECT_FALSE(draft.would_overwrite(draft.file()));

  raise_cell(draft, {1, 0});
  scratch.write("level.toml", level_text("191"));
  draft.follow_file();
  EXPECT_EQ(mark_at(draft.toml(), "ground", {1, 0}), '3');
  EXPECT_TRUE(draft.would_overwrite(draft.file()));
}

TEST(Analysis, ItGivesTheShortestSolutionAndTheWordsThatCanBeSpared) {
  const SharedLevel level = level_of("11~~~11", "voice = ['FREEZE', 'OPEN']");
  const std::atomic<bool> goes_on = false;
  const Analysis analysis = weigh_draft(shipped(), level, solve_draft(shipped(), level, goes_on), goes_on);
  EXPECT_THAT(analysis.solution.moves, ElementsAre("WATER FREEZE"));
  EXPECT_THAT(analysis.without, testing::UnorderedElementsAre(std::pair(word("FREEZE"), Verdict::impossible),
                                                              std::pair(word("WATER"), Verdict::impossible),
                                                              std::pair(word("OPEN"), Verdict::solved)));
  EXPECT_TRUE(analysis.is_whole);
}

}  // namespace
}  // namespace rephrased
