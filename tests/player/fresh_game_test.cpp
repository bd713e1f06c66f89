// Nothing of one visit or one save shows in the next.
#include "bot/monkey.hpp"
#include "player/presenter.hpp"
#include "saves/formats.hpp"
#include "support/chance.hpp"
#include "support/played_home.hpp"
#include "tools/report.hpp"

namespace rephrased {
namespace {

// A game that is watched all along, as the window watches it.
struct ShownGame : TestGame {
  explicit ShownGame(Game begun) : TestGame(std::move(begun)) {
    after_tick = [this] { presenter.observe(); };
  }

  Faults faults;
  std::unique_ptr<Typesetter> typesetter = Typesetter::load(shipped().folder / "fonts", faults);
  Presenter presenter{game, *typesetter};
};

// A hash of each list in the frame. Letters lie in the atlas in the order that they were first used.
std::vector<std::uint64_t> draw_list(const Frame& frame) {
  std::vector<std::uint64_t> hashes;
  const auto add = [&hashes]<class T>(const T& plain) {
    const std::string_view bytes(static_cast<const char*>(static_cast<const void*>(&plain)), sizeof plain);
    hashes.back() = Hash().add(hashes.back(), std::hash<std::string_view>()(bytes)).value();
  };
  hashes.push_back(0);
  add(frame.seconds);
  add(frame.view);
  add(frame.vividness);
  for (const Batches* batches : {&frame.ground, &frame.foliage, &frame.grass, &frame.level.solids,
                                 &frame.water, &frame.phantoms, &frame.hero, &frame.front.solids}) {
    hashes.push_back(0);
    for (const Batches::Batch& batch : batches->all()) {
      add(batch.mesh->size());
      std::ranges::for_each(batch.instances, add);
    }
  }
  for (const Inking* inking : {&frame.level.glows, &frame.overlay, &frame.front.glows, &frame.canvas}) {
    hashes.push_back(0);
    for (const InkVertex& corner : *inking) add(InkVertex{corner.position, {}, corner.colour, corner.kind});
  }
  return hashes;
}

// The settings are the player's, and not the slot's.
void expect_a_fresh_second_slot(ShownGame& used) {
  used.game.change_settings({});
  for (used.play("wait 2"); !used.game.view().is_at_title(); used.play("wait 1")) {
    const bool is_paused = used.game.view().in<MenuMode>() && used.game.menu().top().screen == Screen::pause;
    const bool is_ending =
        used.game.view().in<MenuMode>() && used.game.menu().root().screen == Screen::ending;
    if (is_paused) {
      used.choose("to_title");
    } else {
      used.play(is_ending ? "tap pad.A" : used.game.view().in<MenuMode>() ? "tap pad.B" : "tap pad.Menu");
    }
  }
  ShownGame fresh(Game(shipped(), SaveSlots{}, {}));
  for (ShownGame* s : {&used, &fresh}) s->choose("slots slot_2");
  for (const char* steps : {"wait 0.1", "wait 3", "say OPEN DOOR"}) {
    SCOPED_TRACE(steps);
    for (ShownGame* s : {&used, &fresh}) s->play(steps);
    EXPECT_EQ(report_state(used.game), report_state(fresh.game));
    EXPECT_EQ(draw_list(used.presenter.compose({}, {1280, 800}, 1)),
              draw_list(fresh.presenter.compose({}, {1280, 800}, 1)));
  }
}

TEST(FreshGame, AfterAMemoryIsLeftOpenInThePalace) {
  ShownGame s(Game(shipped(), shipped().campaign.find("still-water"), {.remembered = {"waking"}}));
  const Cell memory = s.play("tap Tab; wait 1").game.view().palace()->memories.at(0).cell;
  ASSERT_TRUE(s.play(fmt::format("walk {} {}; tap F", memory.x, memory.y)).game.view().recollection().level);
  expect_a_fresh_second_slot(s);
}

TEST(FreshGame, AfterTheCredits) {
  ShownGame s(Game(shipped(), shipped().campaign.chapters.back().district, {.is_going_down = true}));
  s.play("wait 3");
  ASSERT_EQ(s.game.menu().top().screen, Screen::ending);
  expect_a_fresh_second_slot(s);
}

TEST(FreshGame, AfterAnyRandomPlay) {
  const std::vector<SharedLevel> levels = shipped().campaign.all();
  for (int seed = 1; seed <= 12; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const SharedLevel level = one_of(random, levels);
    ShownGame s(Game(shipped(), level, {.drawing = true, .solved = {{"waking", 1}}}));
    if (random.chance(0.5F)) s.play(level->solution.text);
    Monkey monkey(s.input, random);
    monkey.play(to_ticks(15));
    monkey.let_go();
    expect_a_fresh_second_slot(s);
  }
}

}  // namespace
}  // namespace rephrased
