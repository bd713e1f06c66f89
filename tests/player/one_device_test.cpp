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

// `use` is given a cell with a way on.
void play_first_chapter(const TestGame& s, const std::function<void(const std::string&)>& follow,
                        const std::function<void()>& reset, const std::function<void(Cell)>& use) {
  for (const SharedLevel& level : first_chapter()) {
    if (s.game.level() != level) {
      const Doorway& doorway = *std::ranges::find(s.game.level()->doorways, level->key(), &Doorway::level);
      if (!doorway.solution.text.empty()) reset();
      follow(doorway.solution.text);
      use(doorway.cell);
    }
    ASSERT_EQ(s.game.level()->id, level->id);
    follow(level->solution.text);
    ASSERT_TRUE(s.world().won) << level->id;
    use(level->level.goal);
    if (const SharedLevel closing = s.game.level(); shipped().campaign.is_closing(*closing)) {
      follow(closing->solution.text);
      use(closing->level.goal);
    }
  }
  reset();
  follow(s.game.level()->solution.text);
  EXPECT_EQ(s.game.content().campaign.chapter_of(*s.game.level()), 2);
  EXPECT_GE(solved_levels(s.game).size(), 11);
  EXPECT_THAT(s.all<event::Rescued>(), IsEmpty());
}

TEST(FirstChapter, IsWonByMouseAlone) {
  TestGame s(Game(shipped(), SaveSlots{}, {}));
  MousePlayer mouse(s);
  mouse.choose(0);
  play_first_chapter(
      s, [&](const std::string& script) { mouse.follow(script); },
      [&] {
        mouse.press(Action::pause);
        mouse.choose(1);
      },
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
      s, [&](const std::string& script) { s.play(script); }, [&] { s.play("tap pad.Menu").choose("reset"); },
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
