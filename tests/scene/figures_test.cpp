// What the scene puts in a frame as play goes on.
#include <map>
#include <set>

#include "base/text.hpp"
#include "game/drawing/tune.hpp"
#include "scene/scene.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

// A game in the meadow that a scene follows.
struct Filmed : TestGame {
  Scene scene{game.view()};

  explicit Filmed(std::string_view keys = "", const Content& content = shipped())
      : TestGame(level_of(meadow, keys, content), Device::pad, content) {
    after_tick = [this] { scene.observe(game.view()); };
  }
  Frame frame_after(const std::string& steps) {
    play(steps);
    return scene.compose(game.view(), Pixels{1280, 800}, 1);
  }
};

glm::vec3 origin_of(const Instance& instance) {
  return {instance.transform[3]};
}

TEST(Figures, TheFloorOpensUnderSolWithNorthUpTheScreenAndEachBlendTakesHalfASecond) {
  Filmed s;
  s.input.feed(raw::CameraHeading{90});
  EXPECT_LT(s.frame_after("down E; up E; wait 0.4").floor.presence, 1);
  const Frame open = s.frame_after("wait 0.1");
  EXPECT_EQ(open.floor.presence, 1);
  EXPECT_NEAR(s.scene.shot().pitch, 90, 0.01);
  EXPECT_LT(glm::distance(open.floor.centre, to_metres(s.world().sol.at)), 0.3F);
  EXPECT_LT(glm::distance(open.floor.north, glm::vec3(2.5F, 0, 0)), 0.01F);
  const Vec2 centre = open.view.project(open.floor.centre, {1, 1});
  const Vec2 north = open.view.project(open.floor.place({0, 1}), {1, 1});
  EXPECT_LT(length(centre - shipped().tuning.floor.framing), 0.01F);
  EXPECT_LT(length(north - centre - Vec2{0, shipped().tuning.floor.fill / 2}), 0.01F);

  EXPECT_GT(s.frame_after("down E; up E; wait 0.4").floor.presence, 0);
  EXPECT_GT(s.scene.shot().pitch, Shot{}.pitch + 0.5F);
  EXPECT_EQ(s.frame_after("wait 0.1").floor.presence, 0);
  EXPECT_NEAR(s.scene.shot().pitch, Shot{}.pitch, 0.01);
}

TEST(Figures, OverheadAndStoredRunesGoWhereTheyAreTunedTo) {
  Content content = shipped();
  content.tuning.overhead = {.height = 3, .separation = 2, .size = 0.5F};
  Filmed s("", content);
  const Frame lone = s.frame_after("draw DOOR; draw OPEN; tap Q; tap F; tap Q; wait 2");
  const Instance rune = lone.front.solids.all().at(0).instances.at(0);
  EXPECT_LT(glm::distance(origin_of(rune), to_metres(s.world().sol.at) + skyward * 3.0F), 0.1F);
  EXPECT_NEAR(glm::length(glm::vec3(rune.transform[0])), 0.5, 0.02);

  // A noun's model is not a verb's, so each has a batch.
  const Frame both = s.frame_after("tap Q; tap D; down F; wait 0.2");
  const std::vector<Batches::Batch>& runes = both.front.solids.all();
  ASSERT_EQ(runes.size(), 2);
  EXPECT_NEAR(glm::distance(origin_of(runes[0].instances.at(0)), origin_of(runes[1].instances.at(0))), 2,
              0.05);

  EXPECT_LT(length(floor_orbit_point({.bearing = 180, .distance = 1}, 0, 0) - Vec2{0, -2}), 0.2F);
}

TEST(Figures, TheNearestRuneThatHasANameShowsItAndADebugKeyNamesEverySlot) {
  Filmed s("voice = []\naltar = [{at = [3, 0], slots = [['ROCK']]}]\nrune = [{word = 'OPEN', at = [0, 4]}]");
  const auto labels_after = [&s](const std::string& steps) {
    const Frame frame = s.frame_after(steps + "; wait 1");
    std::string labels;
    for (const Label& label : frame.labels) labels += fmt::format("{}:{}", label.title, label.note);
    return labels;
  };
  EXPECT_EQ(labels_after("walk 0 3"), "");
  EXPECT_EQ(labels_after("option plain_names 1"), "OPEN:" + shipped().words.art_of(word("OPEN")).definition);
  EXPECT_EQ(labels_after("walk 2 0"), "ROCK:" + shipped().words.art_of(word("ROCK")).definition);
  EXPECT_EQ(labels_after("tap I"), "ROCK:");
  EXPECT_EQ(labels_after("walk 5 3"), "");
  EXPECT_EQ(labels_after("tap G"), "ROCK:");
}

TEST(Figures, AThingShowsItsOwnModelOnceItHasThatNounAndAnAltarItsSkin) {
  Filmed s(
      "thing = [{noun = 'ROCK', at = [2, 3], models = {METAL = 'column'}}, {noun = 'ROCK', at = [4, 3]}]\n"
      "stone = [{word = 'METAL', at = [1, 0]}]\n"
      "altar = [{at = [2, 0], slots = [['carved ROCK', 'carved IS', '']], model = 'column'}]");
  const ModelKit kit(shipped().models, s.game.view().place().palette);
  const auto columns_after = [&](const std::string& steps) {
    const Frame frame = s.frame_after(steps);
    std::set<Cell> cells;
    for (const Batches::Batch& batch : frame.level.solids.all()) {
      if (batch.mesh->size() != kit["column"].front().mesh->size()) continue;
      for (const Instance& instance : batch.instances)
        cells.insert(Cell{static_cast<int>(origin_of(instance).x), static_cast<int>(origin_of(instance).z)});
    }
    return cells;
  };
  EXPECT_THAT(columns_after("wait 0.1"), ElementsAre(Cell{4, 0}));
  EXPECT_THAT(columns_after("take 1 0; put 4 0; wait 2"),
              testing::UnorderedElementsAre(Cell{4, 0}, Cell{2, 3}));
}

TEST(Figures, EachFireAnchorHasAFlameOfItsOwnSizeAndIntensity) {
  const auto burning_at = [](int intensity) {
    Filmed s(
        fmt::format("thing = [{{noun = 'TREE', at = [3, 2], statuses = ['burning'], fire = [{{at = [0, 5, "
                    "0]}},{{at = [0, 7, 0], scale = 2, intensity = {}}}]}}]",
                    intensity));
    return s.frame_after("wait 0.1");
  };
  const auto glow_of = [](const Frame& frame) {
    int glow = 0;
    for (const InkVertex& corner : frame.overlay) glow += corner.colour.a;
    return glow;
  };
  const Frame usual = burning_at(1);
  std::map<int, float> sizes;  // By height.
  for (const Batches::Batch& batch : usual.level.solids.all()) {
    for (const Instance& instance : batch.instances) {
      const glm::vec3 at = origin_of(instance);
      if (at.y > 5)
        sizes[static_cast<int>(std::lround(at.y))] = glm::length(glm::vec3(instance.transform[2]));
    }
  }
  ASSERT_THAT(sizes, ElementsAre(testing::Key(6), testing::Key(8)));
  EXPECT_NEAR(sizes[8] / sizes[6], 2, 0.01);
  EXPECT_GT(glow_of(burning_at(2)), glow_of(usual));
}

TEST(Figures, TheRingOfASentenceThatNamesNothingSoonFades) {
  for (const bool has_door : {true, false}) {
    Filmed s(has_door ? "thing = [{noun = 'DOOR', at = [6, 3]}]" : "");
    EXPECT_GT(s.frame_after("draw DOOR; draw OPEN; tap Q; tap F; tap D; down F; wait 0.2").vividness.crest.a,
              0);
    EXPECT_EQ(s.frame_after("wait 0.6").vividness.crest.a > 0, has_door);
  }
}

TEST(Figures, AWaveIsDrawnUntilItHasLeftTheViewAndItsColourStays) {
  Filmed s("thing = [{noun = 'DOOR', at = [6, 3]}]");
  Frame last = s.frame_after("draw DOOR; draw OPEN; tap Q; tap F; tap D; down F; wait 0.2");
  ASSERT_GT(last.vividness.inside, last.vividness.outside + 0.3F);
  Frame next = last;
  for (int i = 0; i < 300 && next.vividness.wave.radius > 0; ++i)
    last = std::exchange(next, s.frame_after("wait 0.05"));

  EXPECT_EQ(next.vividness.wave.radius, 0);
  for (const Vec2 corner : {Vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}})
    EXPECT_LT(glm::distance(last.view.pick(corner, {1, 1}, 0), last.vividness.wave.centre),
              last.vividness.wave.radius);
  for (int i = 0; i < 30; ++i)
    EXPECT_NEAR(s.frame_after("wait 0.1").vividness.outside, last.vividness.inside, 0.001);
}

TEST(Camera, WithNoZoneItFollowsSolThroughALargeLevel) {
  std::string rows;
  for (int y = 0; y < 30; ++y) rows += std::string(50, '1') + " ";
  const SharedLevel level = level_of(rows);
  const glm::vec3 sol(40, 1, 5);
  Camera camera(*level, {1, 1, 1});
  for (int tick = 0; tick < 600; ++tick) camera.tick(sol, {});
  EXPECT_LT(glm::distance(camera.shot(1).focus, sol), 0.1F);
}

TEST(Feedback, TakingSettingTheRingFireAndThePlaceAreEachHeard) {
  Filmed s(
      "thing = [{noun = 'TREE', at = [4, 3]}]\nstone = [{word = 'BURN', at = [1, 0]}]\n"
      "altar = [{at = [2, 0], slots = [['TREE', '']]}]");
  std::set<std::string> heard;
  s.after_tick = [&] {
    const Feedback feedback = s.scene.observe(s.game.view());
    for (const Cue& cue : feedback.cues) heard.insert(cue.sound);
    for (const Drone& drone : feedback.soundscape.drones) heard.insert(drone.sound);
  };
  s.play("take 1 0; put 3 0");
  for (const char* sound : {"stone.take", "stone.set", "wave.ring", "verb.burn", "loop.fire", "shore.surf"})
    EXPECT_TRUE(heard.contains(sound)) << sound;
}

TEST(Feedback, EachWordHasATuneOfItsOwn) {
  const Words& words = shipped().words;
  std::set<std::vector<float>> tunes;
  for (const WordId id : words.lexicon.ids())
    EXPECT_TRUE(tunes.insert(tune_of(words, id)).second) << words.name_of(id);
}

}  // namespace
}  // namespace rephrased
