// Playing with nothing but a mouse, or nothing but a pad.
#include "game/campaign/solved_levels.hpp"
#include "support/mouse_player.hpp"

namespace rephrased {
namespace {

std::vector<SharedLevel> first_chapter() {
  std::vector<SharedLevel> levels;
  for (const CampaignLevel& entry : shipped().campaign.levels) {
    if (entry.chapter == 1 && !entry.is_optional && !shipped().campaign.is_district(*entry.level))
      levels.push_back(entry.level);
  }
  return levels;
}

// `win` is given each level once Sol is in it, and `use` a cell with a way on.
void play_first_chapter(const TestGame& s, const std::function<void(const LevelFile&)>& win,
                        const std::function<void(Cell)>& use) {
  for (const SharedLevel& level : first_chapter()) {
    if (s.game.level() != level)
      use(std::ranges::find(s.game.level()->doorways, level->key(), &Doorway::level)->cell);
    ASSERT_EQ(s.game.level()->id, level->id);
    win(*level);
    ASSERT_TRUE(s.world().won) << level->id;
    use(level->level.goal);
  }
  const SharedLevel district = s.game.level();
  win(*district);
  use(district->level.goal);
  EXPECT_EQ(s.game.content().campaign.chapter_of(*s.game.level()), 2);
  EXPECT_GE(solved_levels(s.game).size(), 11);
  EXPECT_THAT(s.all<event::Rescued>(), IsEmpty());
}

TEST(FirstChapter, IsWonByMouseAlone) {
  TestGame s(Game(shipped(), SaveSlots{}, {}));
  MousePlayer mouse(s);
  mouse.choose(0);
  play_first_chapter(
      s, [&](const LevelFile& level) { mouse.follow(level.solution.text); },
      [&](Cell cell) { mouse.click_cell(cell); });
}

TEST(FirstChapter, IsWonByPadAloneWithoutJump) {
  TestGame s(Game(shipped(), SaveSlots{}, {}));
  s.input.leans_on_assists = true;
  s.input.on_event = [&s](const RawEvent& event) {
    const auto* press = std::get_if<raw::Press>(&event);
    if (press == nullptr || !press->down) return;
    EXPECT_EQ(device_of(press->button), Device::pad);
    EXPECT_FALSE(press->button == Button::pad_a && s.game.view().in<WalkMode>());
  };
  s.play("tap pad.A");
  play_first_chapter(
      s, [&](const LevelFile& level) { s.play(level.solution.text); },
      [&](Cell cell) { s.play(fmt::format("use {} {}", cell.x, cell.y)); });
}

TEST(MouseAlone, WinsEveryLevel) {
  for (const SharedLevel& level : shipped().campaign.all()) {
    TestGame s(level);
    try {
      MousePlayer(s).follow(level->solution.text);
      EXPECT_TRUE(s.world().won) << level->id;
    } catch (const std::runtime_error& error) {
      ADD_FAILURE() << error.what();
    }
  }
}

}  // namespace
}  // namespace rephrased
