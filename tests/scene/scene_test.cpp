
#include "scene/scene.hpp"

#include "base/text.hpp"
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
    for (const Batches::Batch& batch : frame.ground.all()) {
      const Mesh& mesh = *batch.mesh;
      for (std::size_t i = 0; i < mesh.size(); i += 3) {
        const glm::vec3 middle = (mesh[i].position + mesh[i + 1].position + mesh[i + 2].position) / 3.0F;
        const Patch patch = s.game.level()->terrain.under(middle);
        if (mesh[i].normal.y < 0.99F || std::abs(middle.y - static_cast<float>(patch.height)) > 0.01F)
          continue;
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
    for (const Batches::Batch& batch : frame.ground.all()) corners += batch.mesh->size();
    return corners;
  };
  // It has two fifths more ground.
  EXPECT_LT(faces_of(62), faces_of(52) * 21 / 20);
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
