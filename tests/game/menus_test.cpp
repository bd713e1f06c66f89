
#include "base/text.hpp"
#include "game/tick_clock.hpp"
#include "input/rebinding.hpp"
#include "support/chance.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

Game at_title() {
  return {shipped(), SaveSlots{}, {}};
}

MenuPage page_of(const Game& game) {
  return game.menu().page();
}

struct Reached {
  std::set<Screen> screens;
  std::set<std::string_view> options;
  std::set<MenuCommand> orders;
};

// Tries each row on a copy of the game, and goes into those that open a screen.
void explore(const Game& game, Reached& reached) {  // NOLINT(misc-no-recursion): menus are a few deep.
  const Screen screen = game.menu().top().screen;
  reached.screens.insert(screen);
  for (const MenuRow& row : page_of(game).rows) {
    EXPECT_EQ(fmt::format("{}{}{}", row.label, row.value, row.about).find(fmt::format(".{}", row.key)),
              std::string::npos)
        << "no text for " << row.key;
    TestGame s(game);
    s.choose(row.key);
    reached.orders.insert(row.command);
    if (row.option != nullptr && row.option->of(s.game.settings()) != row.option->of(game.settings()))
      reached.options.insert(row.option->name);
    EXPECT_EQ(s.game.view().in<MenuMode>() && s.game.menu().is_listening(), row.rebinds != Action::nothing);
    if (!row.opens) continue;
    explore(s.game, reached);
    EXPECT_EQ(s.play("tap pad.B").game.menu().top().screen, screen);
  }
}

TEST(MenuMode, EveryItemIsReachedByPadAlone) {
  Reached reached;
  Content content = shipped();
  content.mod_entries.push_back({ModEntry::Kind::level, "mod", "Test", level_of(meadow)});
  explore(Game(content, SaveSlots{{SaveKey{}, Save{Progress{"still-water"}}}}, {}), reached);
  TestGame s(shipped().campaign.find("high-water"));
  explore(s.play("say FREEZE WATER; rewind; option single_presses 1; tap pad.Menu").game, reached);
  explore(s.choose("settings pad jump").play("tap pad.B").game, reached);
  // The ending, the map and the garden's three have tests of their own.
  EXPECT_EQ(reached.screens.size(), enum_names<Screen>.size() - 5);
  EXPECT_EQ(reached.orders.size(), index_of(MenuCommand::play_mod) + 1);
  for (const Option& option : all_options())
    EXPECT_EQ(reached.options.contains(option.name), option.panel != Panel::none) << option.name;
}

TEST(MenuMode, KeysAndTheMouseWorkThemToo) {
  TestGame s(at_title());
  s.play("tap S; tap Down; tap Enter; tap S; tap Space; tap Right");
  EXPECT_EQ(s.game.settings().text_size, 125);
  s.input.feed(raw::Pointer{raw::Pointer::Over::item, {-1, 0}, 4});
  EXPECT_EQ(s.play("tap mouse.Left").game.settings().game_speed, 75);
  EXPECT_EQ(s.play("tap mouse.Right; tap Esc; tap Esc").game.menu().top().screen, Screen::title);
}

TEST(MenuMode, SlotsAreSeparateAndErasingAsksFirst) {
  TestGame s(at_title());
  s.choose("begin").play("say OPEN DOOR; use 10 2; tap pad.Menu").choose("to_title slots slot_2");
  EXPECT_EQ(s.game.level()->id, "waking");
  EXPECT_THAT(s.game.notebook().known(), IsEmpty());
  s.play("tap pad.Menu").choose("to_title slots slot_1 erase keep continue");
  EXPECT_EQ(s.game.level()->id, "what-was-broken");
  s.play("tap pad.Menu").choose("to_title slots slot_1 erase erase_for_good slot_1");
  EXPECT_EQ(s.game.level()->id, "waking");
}

TEST(MenuMode, ASkippedLevelGivesItsWordsAndItsQuillButNotItsMemory) {
  TestGame s(shipped().campaign.find("what-was-broken"));
  s.play("tap pad.Menu").choose("skip skip_it").play("wait 1");
  EXPECT_EQ(s.game.level()->id, "still-water");
  EXPECT_TRUE(s.game.notebook().progress().drawing);
  EXPECT_THAT(names_of(s.game.notebook().known()), testing::Contains("REPAIR"));
  EXPECT_THAT(s.game.notebook().progress().solved, IsEmpty());
}

TEST(Scorecard, CountsTheSentencesThatWereNotTakenBack) {
  TestGame s(shipped().campaign.find("what-was-broken"));
  s.play("say OPEN DOOR; say REPAIR LIGHT; rewind; say REPAIR DOOR; say OPEN DOOR; walk 5 0");
  EXPECT_EQ(s.game.view().winning_moves(), 3);
  EXPECT_EQ(s.game.notebook().progress().solved.at("what-was-broken"), 3);
}

TEST(Scorecard, AVisitToThePalaceLeavesItAlone) {
  TestGame s(shipped().campaign.find("still-water"));
  s.play("say FREEZE WATER; walk 11 2; wait 3; say FREEZE WATER; say FREEZE WATER; walk 11 2");
  EXPECT_EQ(s.play("tap Tab; wait 2; tap Tab; wait 2").game.view().winning_moves(), 1);
}

TEST(MenuMode, AltEnterTogglesFullScreenAndChoosesNothing) {
  TestGame s(at_title());
  const bool was_full = s.game.settings().fullscreen;
  EXPECT_NE(s.play("tap Alt+Enter").game.settings().fullscreen, was_full);
  EXPECT_TRUE(s.game.view().is_at_title());
  EXPECT_EQ(s.choose("begin").play("tap Alt+Enter").game.settings().fullscreen, was_full);
}

TEST(Pausing, LosingFocusPausesAndRegainingItEndsOnlyThatPause) {
  TestGame s;
  EXPECT_EQ(s.play("blur").game.view().mode(), "menu");
  EXPECT_EQ(s.play("focus").game.view().mode(), "walk");
  EXPECT_EQ(s.play("tap Esc; blur; focus").game.view().mode(), "menu");
  EXPECT_EQ(s.play("tap Esc; tap E; blur").game.view().mode(), "draw");
  EXPECT_EQ(s.play("focus").game.view().mode(), "draw");
}

TEST(Rebinding, TheNewButtonWorksAndTheOldOneStops) {
  TestGame s;
  s.play("tap pad.Menu").choose("settings pad jump").play("tap pad.RS; tap pad.Menu; tap pad.A");
  EXPECT_THAT(s.all<event::Jumped>(), IsEmpty());
  EXPECT_EQ(s.play("tap pad.RS").all<event::Jumped>().size(), 1);
}

TEST(Rebinding, AButtonThatIsTakenIsOfferedAsASwap) {
  TestGame s;
  s.play("tap pad.Menu").choose("settings pad jump").play("tap pad.LB");
  ASSERT_EQ(s.game.menu().top().screen, Screen::swap);
  EXPECT_THAT(s.choose("keep").game.settings().bindings, IsEmpty());
  s.choose("jump").play("tap pad.LB").choose("swap");
  EXPECT_EQ(s.game.settings().bindings, (Rebindings{{"pad.jump", "pad.LB"}, {"pad.rewind", "pad.A"}}));

  // What was held to restart is handed on as it was.
  s.choose("reset").play("tap pad.Up").choose("swap");
  EXPECT_EQ(s.game.settings().bindings.at("pad.hint"), "hold pad.View");
  s.play("tap pad.B").choose("keyboard jump").play("tap 1");
  EXPECT_EQ(page_of(s.game).rows.size(), 1) << "The number keys cannot give way.";
}

TEST(Rebinding, NoRunOfChoicesLeavesTwoActionsOnOneButton) {
  Random random(19);
  int swaps = 0;
  for (int run = 0; run < 12; ++run) {
    const Device device = run % 2 == 0 ? Device::pad : Device::keyboard;
    const Layers schemes =
        schemes_of({.pad_trigger = random.chance(0.5F), .single_presses = random.chance(0.3F)});
    const std::vector<Action> actions = rebindable_actions(device);
    std::vector<Button> buttons;
    for (const LayerBindings& layer : shipped().bindings) {
      for (const Binding& binding : layer.bindings) {
        if (device_of(binding.chord.button) == device && can_be_bound(binding.chord.button))
          buttons.push_back(binding.chord.button);
      }
    }
    Rebindings chosen;
    for (int choice = 0; choice < 25; ++choice) {
      const Rebinding change =
          rebind(shipped().bindings, chosen, schemes, one_of(random, actions), one_of(random, buttons));
      if (change.blocked_by) continue;
      swaps += change.displaced.empty() ? 0 : 1;
      chosen = change.result;
      const std::vector<LayerBindings> layers = rebound(shipped().bindings, chosen);
      for (const Action action : actions)
        ASSERT_EQ(rival_of(layers, chosen, schemes, device, action), std::nullopt) << run;
    }
  }
  EXPECT_GT(swaps, 40);
}

TEST(Rebinding, AClashInOlderSettingsShowsOnBothRows) {
  TestGame s;
  s.game.change_settings({.bindings = {{"pad.jump", "pad.Y"}}});
  std::vector<std::string> warned;
  for (const MenuRow& row : page_of(s.play("tap pad.Menu").choose("settings pad").game).rows) {
    if (row.is_warning) warned.push_back(row.key);
  }
  EXPECT_THAT(warned, ElementsAre("jump", "toggle_drawing"));
}

TEST(Rebinding, NoChoiceOfButtonsLocksThePlayerOut) {
  for (const char* button : {"pad.Menu", "pad.A", "pad.B", "pad.Down"}) {
    Settings settings;
    for (const Action action : rebindable_actions(Device::pad))
      settings.bindings[rebinding_key(Device::pad, action)] = button;
    settings.bindings["pad.pause"] = "pad.LS";
    TestGame s;
    s.game.change_settings(settings);
    s.play("tap pad.Menu")
        .choose("settings keyboard jump")
        .play("wait 5; tap pad.B")
        .choose("pad default_bindings");
    EXPECT_THAT(s.game.settings().bindings, IsEmpty()) << button;
  }
}

TEST(Settings, ADeadZoneSwallowsDriftAndKeepsFullTilt) {
  TestGame s(meadow, "start = [3, 2]");
  s.play("option left_dead_zone 40; stick left 0.45 0; wait 0.5");
  EXPECT_EQ(s.world().sol.at, centre_of({{3, 2}, 1}));
  EXPECT_FLOAT_EQ(s.play("stick left 1 0").game.controls().axis(Action::walk).x, 1);
  EXPECT_THAT(s.refusal("option text_size 130"), HasSubstr("100, 125, 150, 175 or 200"));
}

TEST(Settings, GameSpeedChangesOnlyHowFastTicksCome) {
  TestGame s;
  TickClock clock;
  clock.set_speed(0.5);
  for (int frame = 1; frame <= 100; ++frame)
    clock.run_until(std::chrono::milliseconds(20 * frame), s.game, [] {});
  EXPECT_EQ(s.world().tick, ticks_per_second);
}

}  // namespace
}  // namespace rephrased
