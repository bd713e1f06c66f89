#include "game/campaign/exits.hpp"
#include "game/menus/story_rows.hpp"
#include "game/saving/autosaver.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

// Plays by pad alone. Now and then, between steps or in the middle of a wave, it saves, quits and continues.
class PadPlayer {
public:
  explicit PadPlayer(int seed) : s(Game(shipped(), SaveSlots{}, {})), random_(seed) {
    s.input.on_event = [](const RawEvent& event) {
      const auto* press = std::get_if<raw::Press>(&event);
      ASSERT_FALSE(std::holds_alternative<raw::Pointer>(event) ||
                   (press != nullptr && device_of(press->button) != Device::pad));
    };
    s.after_tick = [this] {
      s.events.clear();
      s.notices.clear();
      const SharedLevel& memory = s.game.view().memory();
      if (memory && std::ranges::count(told, memory) == 0) told.push_back(memory);
      if (s.world().watching && random_.chance(0.001F)) quit_and_continue();
    };
    s.choose("begin");
  }

  const LevelFile& here() const { return *s.game.level(); }

  void follow(std::string_view script) {
    for (const std::string_view line : split(script, '\n')) {
      if (random_.chance(0.04F)) quit_and_continue();
      s.play(std::string(line));
    }
  }

  // And on through any level that follows it, until he is in a region.
  void win() {
    while (!here().is_region) {
      const SharedLevel level = s.game.level();
      SCOPED_TRACE(level->id);
      follow(level->solution.text);
      ASSERT_TRUE(s.world().won);
      follow(fmt::format("use {} {}", level->level.goal.x, level->level.goal.y));
    }
  }

  void reset() { s.play("tap pad.Menu").choose("reset"); }

  const Doorway* open_doorway(bool wants_extras) const {
    const auto doorway = std::ranges::find_if(here().doorways, [&](const Doorway& each) {
      return standing_of(s.game.view(), each) == Standing::open &&
             (wants_extras || !campaign.entry_of(*campaign.find(each.level))->is_optional);
    });
    return doorway == here().doorways.end() ? nullptr : &*doorway;
  }

  void enter_and_win(const Doorway& doorway) {
    SCOPED_TRACE(doorway.level);
    if (!doorway.solution.text.empty() || s.game.view().moves() > 0) reset();
    follow(doorway.solution.text + "\nenter " + doorway.level);
    win();
  }

  void travel_to(const LevelFile& region) {
    s.play("tap pad.Menu").choose("map " + region.id).play("wait 1");
    reset();
  }

  void go_back_for_a_lesson() {
    const SharedLevel region = s.game.level();
    for (const CampaignLevel* entry : campaign.course_of(campaign.chapter_of(*region))) {
      const SharedLevel lesson = s.game.view().campaign_progress().lesson_before(*entry->level);
      if (!lesson) continue;
      travel_to(*campaign.district_of(*lesson));
      enter_and_win(*std::ranges::find(here().doorways, lesson->key(), &Doorway::level));
      return travel_to(*region);
    }
    FAIL() << "nothing can be done in " << region->id;
  }

  void go_on() {
    const SharedLevel region = s.game.level();
    SCOPED_TRACE(region->id);
    reset();
    follow(region->solution.text);
    if (s.game.level() == region)
      follow(fmt::format("use {} {}", region->level.goal.x, region->level.goal.y));
    win();
  }

  void walk_down_to_the_credits() {
    while (campaign.join_of(here(), Side::west)) {
      SCOPED_TRACE(here().id);
      follow(fmt::format("walk 0 {}", here().level.start.y));
    }
    follow(fmt::format("walk {} {}", here().level.start.x, here().level.start.y));
    ASSERT_EQ(s.game.menu().root().screen, Screen::ending);
    EXPECT_EQ(s.choose("continue continue continue").game.menu().top().screen, Screen::credits);
  }

  const Campaign& campaign = shipped().campaign;
  TestGame s;
  std::vector<SharedLevel> told;
  int quits = 0;

private:
  void quit_and_continue() {
    if (!s.game.view().in<WalkMode>()) return;
    const std::uint64_t hash = hash_of(s.world());
    Faults faults;
    Autosaver(home_.folder(), faults).finish(s.game);
    left_ = s.game;  // The bot may still be holding its rules.
    s.game = Autosaver(home_.folder(), faults).open_game(shipped(), nullptr);
    EXPECT_EQ(hash_of(s.world()), hash) << here().id;
    EXPECT_THAT(s.game.messages(), IsEmpty());
    for (const bool is_down : {true, false}) {
      s.game.feed(raw::Press{Button::pad_a, is_down});
      s.game.tick();
    }
    ++quits;
  }

  Scratch home_;
  Random random_;
  std::optional<Game> left_;
};

TEST(WholeGame, IsPlayedFromTheTitleToTheCreditsByTheShortestPath) {
  PadPlayer player(1);
  player.win();
  while (!player.s.game.view().is_raining() && !HasFailure()) {
    if (!lacks_memories(player.s.game.view())) {
      player.go_on();
    } else if (const Doorway* doorway = player.open_doorway(false)) {
      player.enter_and_win(*doorway);
    } else {
      player.go_back_for_a_lesson();
    }
  }
  player.walk_down_to_the_credits();

  const std::vector<SharedLevel> story = player.campaign.story();
  std::erase_if(player.told,
                [&story](const SharedLevel& level) { return std::ranges::count(story, level) == 0; });
  EXPECT_EQ(player.told, story);
  EXPECT_GT(player.quits, 20);
}

void win_all_here(PadPlayer& player) {
  const LevelFile& region = player.here();
  SCOPED_TRACE(region.id);
  for (const HiddenGlyph& glyph : region.hidden_glyphs) {
    const Cell cell = region.level.runes[glyph.rune].place.cell;
    if (!player.s.game.notebook().progress().found.contains(glyph.opens))
      player.follow(fmt::format("use {0} {1}\nuse {0} {1}", cell.x, cell.y));
  }
  for (const Doorway* doorway = nullptr;
       (doorway = player.open_doorway(true)) != nullptr && !testing::Test::HasFailure();)
    player.enter_and_win(*doorway);
}

TEST(WholeGame, EverythingIsWonAndFound) {
  PadPlayer player(2);
  TestGame& s = player.s;
  player.win();
  while (!s.game.view().is_raining() && !HasFailure()) {
    win_all_here(player);
    player.go_on();
  }
  player.walk_down_to_the_credits();
  s.choose("to_title continue");

  // An extra may have waited for a later lesson, and a secret for a later word.
  for (const Chapter& chapter : player.campaign.chapters) {
    player.travel_to(*chapter.district);
    win_all_here(player);
    for (const Lore& lore : chapter.district->lore) {
      if (lore.kind != Lore::Kind::secret) continue;
      player.reset();
      player.follow(lore.solution.text);
    }
    EXPECT_EQ(count_hidden(s.game.view(), *chapter.district), 0) << chapter.district->id;
  }
  for (const CampaignLevel& entry : player.campaign.levels)
    EXPECT_TRUE(s.game.notebook().progress().solved.contains(entry.level->key())) << entry.level->id;
  EXPECT_EQ(s.game.notebook().understood().size(), 40);
  EXPECT_GT(player.quits, 40);
}

TEST(WholeGame, EachPuzzleNamesThePlaceOfItsRegionAndHasADoorwayOfItsOwnThatAWinMends) {
  const Campaign& campaign = shipped().campaign;
  std::set<std::string> models;
  for (const CampaignLevel& entry : campaign.levels) {
    const LevelFile& region = *campaign.district_of(*entry.level);
    EXPECT_THAT(
        entry.level->text,
        HasSubstr(fmt::format("place = \"{}\"", &entry == campaign.levels.data() ? "beach" : region.place)))
        << entry.level->id;
    const auto doorway = std::ranges::find(region.doorways, entry.level->key(), &Doorway::level);
    if (entry.level == campaign.finale() || doorway->thing != ThingId::none) continue;
    ASSERT_TRUE(!doorway->model.empty() && models.insert(doorway->model).second) << entry.level->id;
    EXPECT_TRUE(std::ranges::any_of(shipped().models.at(doorway->model), [](const PieceRecipe& each) {
      return each.piece.unless.has(Look::broken);
    })) << doorway->model;
  }
}

}  // namespace
}  // namespace rephrased
