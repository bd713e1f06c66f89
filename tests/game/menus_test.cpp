
#include "base/text.hpp"
#include "game/pacer.hpp"
#include "input/rebinding.hpp"
#include "support/sitting.hpp"

namespace rephrased {
namespace {

Game at_title(Shelf shelf = {}) {
  return {shipped(), std::move(shelf), {}};
}

MenuPage page_of(const Game& game) {
  return menu_page(game, game.menus().top().screen, game.menus().top().slot);
}

struct Reached {
  std::set<Screen> screens;
  std::set<std::string_view> options;
  std::set<Order> orders;
};

// Tries each row on a copy of the game, and goes into those that open a screen.
void explore(const Game& game, Reached& reached) {  // NOLINT(misc-no-recursion): menus are a few deep.
  const Screen screen = game.menus().top().screen;
  reached.screens.insert(screen);
  for (const MenuRow& row : page_of(game).rows) {
    EXPECT_EQ(concat(row.label, row.value, row.about).find(concat(".", row.key)), std::string::npos)
        << "no text for " << row.key;
    Sitting s(game);
    s.choose(row.key);
    reached.orders.insert(row.order);
    if (row.option != nullptr && row.option->of(s.game.settings()) != row.option->of(game.settings()))
      reached.options.insert(row.option->name);
    EXPECT_EQ(s.game.menus().is_listening(), row.rebinds != Action::nothing);
    if (!row.opens) continue;
    explore(s.game, reached);
    EXPECT_EQ(s.play("tap pad.B").game.menus().top().screen, screen);
  }
}

TEST(Menus, EveryItemIsReachedByPadAlone) {
  Reached reached;
  Content content = shipped();
  content.mod_levels.push_back({"mod", "Test", level_of(meadow)});
  explore(Game(content, Shelf{SaveSlot{Save{{"still-water"}}}}, {}), reached);
  Sitting s(shipped().campaign.find("high-water"));
  explore(s.play("tap pad.Menu").game, reached);
  EXPECT_EQ(reached.screens.size(), screen_names.size() - 1);  // The ending has a test of its own.
  EXPECT_EQ(reached.orders.size(), index_of(Order::play_mod) + 1);
  for (const Option& option : all_options())
    EXPECT_EQ(reached.options.contains(option.name), option.panel != Panel::none) << option.name;
}

TEST(Menus, KeysAndTheMouseWorkThemToo) {
  Sitting s(at_title());
  s.play("tap S; tap Down; tap Enter; tap S; tap Space; tap Right");
  EXPECT_EQ(s.game.settings().text_size, 125);
  s.hands.feed(raw::Pointer{raw::Pointer::Over::item, {-1, 0}, 4});
  EXPECT_EQ(s.play("tap mouse.Left").game.settings().game_speed, 75);
  EXPECT_EQ(s.play("tap mouse.Right; tap Esc; tap Esc").game.menus().top().screen, Screen::title);
}

TEST(Menus, SlotsAreSeparateAndErasingAsksFirst) {
  Sitting s(at_title());
  s.choose("begin").play("say OPEN DOOR; use 10 2; tap pad.Menu").choose("to_title slots slot_2");
  EXPECT_EQ(s.game.level()->id, "waking");
  EXPECT_THAT(s.game.notebook().known(), IsEmpty());
  s.play("tap pad.Menu").choose("to_title slots slot_1 erase keep continue");
  EXPECT_EQ(s.game.level()->id, "what-was-broken");
  s.play("tap pad.Menu").choose("to_title slots slot_1 erase erase_for_good slot_1");
  EXPECT_EQ(s.game.level()->id, "waking");
}

TEST(Menus, ASkippedLevelGivesItsWordsAndItsQuillButNotItsMemory) {
  Sitting s(shipped().campaign.find("what-was-broken"));
  s.play("tap pad.Menu").choose("skip skip_it").play("wait 1");
  EXPECT_EQ(s.game.level()->id, "still-water");
  EXPECT_TRUE(s.game.notebook().progress().drawing);
  EXPECT_THAT(names_of(s.game.notebook().known()), testing::Contains("REPAIR"));
  EXPECT_THAT(s.game.notebook().progress().solved, IsEmpty());
}

TEST(Scorecard, CountsTheSentencesThatWereNotTakenBack) {
  Sitting s(shipped().campaign.find("what-was-broken"));
  s.play("say OPEN DOOR; say REPAIR LIGHT; rewind; say REPAIR DOOR; say OPEN DOOR; walk 5 0");
  EXPECT_EQ(s.game.winning_moves(), 3);
  EXPECT_EQ(s.game.notebook().progress().solved.at("what-was-broken"), 3);
}

TEST(Pausing, LosingFocusPausesAndRegainingItEndsOnlyThatPause) {
  Sitting s;
  EXPECT_EQ(s.play("blur").game.mode(), Mode::menu);
  EXPECT_EQ(s.play("focus").game.mode(), Mode::walk);
  EXPECT_EQ(s.play("tap Esc; blur; focus").game.mode(), Mode::menu);
  EXPECT_EQ(s.play("tap Esc; tap E; blur").game.mode(), Mode::draw);
  EXPECT_EQ(s.play("focus").game.mode(), Mode::draw);
}

TEST(Rebinding, TheNewButtonWorksTheOldOneStopsAndConflictsShowOnBothRows) {
  Sitting s;
  s.play("tap pad.Menu").choose("settings pad jump").play("tap pad.Y");
  std::vector<std::string> warned;
  for (const MenuRow& row : page_of(s.game).rows) {
    if (row.is_warning) warned.push_back(row.key);
  }
  EXPECT_THAT(warned, ElementsAre("jump", "toggle_drawing"));
  s.play("tap pad.A; tap pad.RS; tap pad.Menu; tap pad.A");
  EXPECT_THAT(s.all<event::Jumped>(), IsEmpty());
  EXPECT_EQ(s.play("tap pad.RS").all<event::Jumped>().size(), 1);
}

TEST(Rebinding, NoChoiceOfButtonsLocksThePlayerOut) {
  for (const char* button : {"pad.Menu", "pad.A", "pad.B", "pad.Down"}) {
    Settings settings;
    for (const Action action : rebindable_actions(Device::pad))
      settings.bindings[rebinding_key(Device::pad, action)] = button;
    settings.bindings["pad.pause"] = "pad.LS";
    Sitting s;
    s.game.change_settings(settings);
    s.play("tap pad.Menu")
        .choose("settings keyboard jump")
        .play("wait 5; tap pad.B")
        .choose("pad default_bindings");
    EXPECT_THAT(s.game.settings().bindings, IsEmpty()) << button;
  }
}

TEST(Settings, ADeadZoneSwallowsDriftAndKeepsFullTilt) {
  Sitting s(meadow, "start = [3, 2]");
  s.play("option left_dead_zone 40; stick left 0.45 0; wait 0.5");
  EXPECT_EQ(s.world().sol.at, centre_of({{3, 2}, 1}));
  EXPECT_FLOAT_EQ(s.play("stick left 1 0").game.controls().axis(Action::walk).x, 1);
  EXPECT_THAT(s.refusal("option text_size 130"), HasSubstr("100, 125, 150, 175 or 200"));
}

TEST(Settings, GameSpeedChangesOnlyHowFastTicksCome) {
  Sitting s;
  Pacer pacer;
  pacer.set_speed(0.5);
  for (int frame = 1; frame <= 100; ++frame)
    pacer.run_until(std::chrono::milliseconds(20 * frame), s.game, [] {});
  EXPECT_EQ(s.world().tick, ticks_per_second);
}

}  // namespace
}  // namespace rephrased
