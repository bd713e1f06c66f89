
#include "scene/scene.hpp"

#include "base/text.hpp"
#include "platform/window.hpp"
#include "render/renderer.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

constexpr Pixels deck{1280, 800};

Frame picture_of(TestGame& s) {
  Scene scene(s.game.view());
  scene.observe(s.game.view());
  return scene.compose(s.game.view(), deck, 1);
}

TEST(Scene, WhatAWallHidesShowsThroughIt) {
  const std::string keys = "goal = [4, 4]\nthing = [{noun = 'ROCK', at = [3, 1]}]";
  TestGame open("11111 11111 11111 11111 11111", keys);
  TestGame walled("11111 11611 11661 11111 11111", keys);
  EXPECT_THAT(picture_of(open).veiled.all(), IsEmpty());
  const Frame frame = picture_of(walled);
  ASSERT_THAT(frame.veiled.all(), testing::Not(IsEmpty()));
  for (const Batches::Batch& batch : frame.veiled.all())
    EXPECT_EQ(glm::vec3(batch.instances[0].transform[3]), middle_of({3, 1}, 1));
}

TEST(Scene, BatchesFollowKindsOfThingsAndNotTheirNumber) {
  const auto batches_with = [](int rocks) {
    std::string list;
    for (int i = 0; i < rocks; ++i)
      list += fmt::format("{{noun = 'ROCK', at = [{}, {}]}}, ", 1 + i % 5, 1 + i / 5 % 3);
    TestGame s(meadow, fmt::format("thing = [{}]", list));
    return picture_of(s).level.solids.all().size();
  };
  EXPECT_EQ(batches_with(8), batches_with(60));
}

TEST(Scene, InEveryPlaceTheFloorIsWhereTheRulesHaveIt) {
  for (const auto& [name, place] : shipped().places) {
    TestGame s("1123. 1223. .1111", fmt::format("goal = [4, 2]\nplace = '{}'", name));
    const Frame frame = picture_of(s);
    std::map<Cell, float> covered;
    for (const Batches::Batch& batch : frame.floors.all()) {
      const Mesh& mesh = *batch.mesh;
      for (std::size_t i = 0; i < mesh.size(); i += 3) {
        const glm::vec3 middle = (mesh[i].position + mesh[i + 1].position + mesh[i + 2].position) / 3.0F;
        covered[{static_cast<int>(middle.x), static_cast<int>(middle.z)}] +=
            glm::cross(mesh[i + 1].position - mesh[i].position, mesh[i + 2].position - mesh[i].position).y /
            2;
      }
    }
    for (const Cell cell : s.game.level()->terrain.land()) EXPECT_GT(covered[cell], 0.99F) << name << cell;
  }
}

TEST(Scene, ALargeLevelIsDrawnOnlyWhereItIsSeen) {
  const auto faces_of = [](std::size_t side) {
    std::string rows(side, '1');
    for (std::size_t y = 1; y < side; ++y) rows += " " + std::string(side, '1');
    TestGame s(rows);
    const Frame frame = picture_of(s);
    std::size_t corners = 0;
    for (const Batches::Batch& batch : frame.floors.all()) corners += batch.mesh->size();
    return corners;
  };
  EXPECT_EQ(faces_of(48), faces_of(62));
}

TEST(Scene, KeptShadowsAndSceneryLookAsFreshOnesDo) {
  TestGame s("11111 12211 11111", "thing = [{noun = 'TREE', at = [3, 1]}]");
  TestGame other("11111 12211 11111", "thing = [{noun = 'TREE', at = [0, 2]}]");
  const Frame frame = picture_of(s);
  const Frame elsewhere = picture_of(other);
  const Window window(Window::Kind::unseen, 64, 64);
  Renderer renderer(find_gl_function, Quality::low);
  const auto after_several = [&](const Frame& shown) {
    for (int i = 0; i < 4; ++i) renderer.draw_to_png(shown, {160, 100});
    return renderer.draw_to_png(shown, {160, 100});
  };
  const std::string first = renderer.draw_to_png(frame, {160, 100});
  const int fresh = renderer.tally().triangles;
  EXPECT_TRUE(after_several(frame) == first);
  EXPECT_LT(renderer.tally().triangles, fresh / 2);
  EXPECT_FALSE(after_several(elsewhere) == first);
  EXPECT_TRUE(after_several(frame) == first);
}

TEST(Scene, WhatIsKeptUnderTheDrawingFloorDoesNotOutlastIt) {
  TestGame s("11111 12211 11111", "thing = [{noun = 'TREE', at = [3, 1]}]");
  const Frame day = picture_of(s);
  Frame dusk = day;
  dusk.floor.presence = 1;
  const Window window(Window::Kind::unseen, 64, 64);
  Renderer renderer(find_gl_function, Quality::high);
  const auto settled = [&](const Frame& shown) {
    for (int i = 0; i < 4; ++i) renderer.draw_to_png(shown, {160, 100});
    return renderer.draw_to_png(shown, {160, 100});
  };
  const std::string before = settled(day);
  const int triangles_by_day = renderer.tally().triangles;
  settled(dusk);
  EXPECT_LT(renderer.tally().triangles, triangles_by_day);
  EXPECT_TRUE(renderer.draw_to_png(day, {160, 100}) == before);
}

TEST(Scene, TheSeaIsLeftOutOnlyWhereTheGroundHidesIt) {
  TestGame s("333111. 3331.11 1111111 11.1122 1111122", "goal = [6, 4]");
  const Frame frame = picture_of(s);
  const auto is_in_sheet = [&frame](glm::vec3 at) {
    for (std::size_t i = 0; i < frame.sea.size(); i += 3) {
      const auto is_inward = [&](std::size_t side) {
        const glm::vec3 from = frame.sea[i + side].position;
        return glm::cross(frame.sea[i + (side + 1) % 3].position - from, at - from).y > -1e-4F;
      };
      if (is_inward(0) && is_inward(1) && is_inward(2)) return true;
    }
    return false;
  };
  int left_out = 0;
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    const glm::vec3 at = frame.view.pick({random.unit(), random.unit()}, {1, 1}, sea_level);
    if (is_in_sheet(at)) continue;
    ++left_out;
    EXPECT_TRUE(s.game.level()->terrain.hides(at, glm::normalize(frame.view.eye - at)))
        << at.x << ", " << at.z;
  }
  EXPECT_GT(left_out, 100);
}

TEST(Scene, EachVerbAndShrugHasItsOwnParticlesAndVoice) {
  const Words& words = shipped().words;
  std::set<std::string> seen;
  for (const WordId verb : words.lexicon.ids()) {
    if (!words.lexicon.is_verb(verb)) continue;
    EXPECT_TRUE(shipped().particles.contains(words.art_of(verb).particles) &&
                seen.insert(words.art_of(verb).particles).second)
        << words.name_of(verb);
    EXPECT_TRUE(shipped().sounds.contains(words.art_of(verb).sound)) << words.name_of(verb);
  }
  for (const std::string_view shrug : enum_names<Shrug>) {
    EXPECT_TRUE(shipped().particles.contains(fmt::format("shrug.{}", shrug)) &&
                shipped().sounds.contains(fmt::format("shrug.{}", shrug)))
        << shrug;
  }
}

}  // namespace
}  // namespace rephrased
