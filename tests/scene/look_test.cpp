// What the art promises: links, rune stones, lamps, the stopped hour, framing and prompts.
#include "mesh/lamplight.hpp"
#include "scene/furniture/link_route.hpp"
#include "scene/scene.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

constexpr Pixels deck_screen{1280, 800};

struct Pictured : TestGame {
  Scene scene{game.view()};

  Pictured(const std::string& rows, const std::string& keys) : TestGame(rows, keys) {
    after_tick = [this] { scene.observe(game.view()); };
  }
  Frame after(const std::string& steps) {
    play(steps);
    return scene.compose(game.view(), deck_screen, 1);
  }
  // Where each instance of a model's piece is, told by its mesh.
  std::vector<glm::vec3> places_of(const Batches& batches, const char* model,
                                   std::string_view piece_name) const {
    const ModelKit kit(shipped().models, game.view().place().palette);
    const Mesh& mesh = *std::ranges::find(kit[model], piece_name, &Piece::name)->mesh;
    std::vector<glm::vec3> places;
    for (const Batches::Batch& batch : batches.all()) {
      if (!std::ranges::equal(*batch.mesh, mesh)) continue;
      for (const Instance& instance : batch.instances) places.emplace_back(instance.transform[3]);
    }
    return places;
  }
};

TEST(Links, OneGoesRoundAGapIfItCanAndKeepsOffAnother) {
  const TestGame s("11.11 11111 11111");
  const Ground& ground = s.game.level()->level.ground;
  const std::vector<Cell> route = route_of_link(ground, {0, 0}, {4, 0}, {});
  EXPECT_EQ(route.front(), (Cell{0, 0}));
  EXPECT_EQ(route.back(), (Cell{4, 0}));
  for (std::size_t i = 1; i < route.size(); ++i) {
    EXPECT_EQ(steps_between(route[i - 1], route[i]), 1);
    EXPECT_FALSE(ground.is_void(route[i]));
  }
  EXPECT_THAT(route_of_link(ground, {0, 1}, {4, 1}, {{1, 1}, {2, 1}, {3, 1}}), testing::Contains(Cell{2, 2}));
}

TEST(Links, OverAGapItIsAChainAndItFillsWithLightFromThePlate) {
  Pictured s("111..111",
             "goal = [7, 0]\nthing = [{noun = 'ROCK', at = [1, 0], facing = 'east'}]\n"
             "plate = [{at = [1, 0]}]\ngate = [{at = [6, 0], links = [[1, 0]]}]");
  const Frame live = s.after("wait 1");
  const std::vector<glm::vec3> rings = s.places_of(live.level.solids, "link_chain", "lit");
  ASSERT_GT(rings.size(), 8);
  for (const glm::vec3 ring : rings) EXPECT_NEAR(ring.x, 4, 1.2);
  EXPECT_THAT(s.places_of(live.level.solids, "link_chain", "unlit"), IsEmpty());
  const Frame dead = s.after("say FLOAT ROCK; wait 2");
  EXPECT_EQ(s.places_of(dead.level.solids, "link_chain", "unlit").size(), rings.size());
}

TEST(RuneStones, OneInASlotKeepsStillAndOneThatIsCarriedGoesExactlyWithSol) {
  Pictured s("111111 111111 111111", "goal = [5, 2]\naltar = [{at = [2, 0], slots = [['ROCK', '']]}]");
  const auto stone_after = [&s](const std::string& steps) {
    return s.places_of(s.after(steps).level.solids, "rune_noun", "stone").at(0);
  };
  EXPECT_LT(glm::distance(stone_after("wait 1"), stone_after("wait 0.8")), 0.001F);
  s.play("take 2 0; wait 0.5; walk 0 2");
  const glm::vec3 carried = stone_after("stick left 1 1; wait 0.4");
  const glm::vec3 offset = carried - to_metres(s.world().sol.at);
  EXPECT_LT(glm::length(glm::vec2(offset.x, offset.z)), 0.35F);
  EXPECT_NEAR(offset.y, 1.6, 0.2);
}

TEST(StoppedHour, WhatHangsInTheAirMovesOnlyNearSol) {
  Pictured s("111111111111 111111111111 111111111111", "goal = [11, 2]\nstart = [6, 1]");
  const std::vector<glm::vec3> before = s.places_of(s.after("wait 1").foliage, "air_petal", "leaf");
  const std::vector<glm::vec3> after = s.places_of(s.after("wait 1").foliage, "air_petal", "leaf");
  ASSERT_EQ(before.size(), after.size());
  int moved = 0;
  int still = 0;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const bool is_far = glm::distance(glm::vec2(before[i].x, before[i].z), glm::vec2(6.5F, 1.5F)) > 2.8F;
    EXPECT_TRUE(!is_far || before[i] == after[i]);
    ++(before[i] == after[i] ? still : moved);
  }
  EXPECT_GT(moved, 0);
  EXPECT_GT(still, 0);
}

TEST(Lamplight, AnyNumberOfLampsEachLightWhatIsNearInTheirOwnColour) {
  Mesh mesh;
  for (int i = 0; i < 50; ++i)
    Shaper(mesh, placed({10 * i + 0.5, 0.5, 0.5}), {.colour = rgb(0xff8000), .glow = i == 7 ? 0.5F : 1.5F})
        .box(glm::vec3(0.1F), 0);
  const Lamplight lamplight(mesh);
  for (int i = 0; i < 50; ++i) {
    const Colour near = lamplight.on({10 * i + 1, 0, 0.5});
    EXPECT_EQ(near.r > 100, i != 7) << i;
    EXPECT_EQ(near.b, 0);
    EXPECT_EQ(lamplight.on({10 * i + 5, 0, 0.5}).r, 0);
  }
}

TEST(Framing, EveryPuzzlesIslandFillsTwoThirdsOfTheScreenOneWayOrTheOther) {
  for (const SharedLevel& level : shipped().campaign.all()) {
    Camera camera(
        *level, middle_of(level->level.start, static_cast<float>(level->terrain[level->level.start].height)));
    camera.cut();
    const View view = view_of(camera.shot(1), deck_screen.aspect());
    Box box{{1, 1}, {0, 0}};
    for (const Cell cell : level->terrain.land()) {
      // The corners of its top, and of its foot.
      for (int corner = 0; corner < 8; ++corner) {
        const float height = corner < 4 ? static_cast<float>(level->terrain[cell].height) : sea_level;
        const Vec2 at = view.project({cell.x + corner % 2, height, cell.y + corner / 2 % 2}, {1, 1});
        box = {{std::min(box.low.x, at.x), std::min(box.low.y, at.y)},
               {std::max(box.high.x, at.x), std::max(box.high.y, at.y)}};
      }
    }
    EXPECT_GE(std::max(box.size().x, box.size().y), 2.0F / 3) << level->id;
  }
}

TEST(Prompts, OneIsByItsThingAndGoesOnceItIsLearntUnlessSolLingers) {
  TestGame s("11111 11111", "goal = [4, 1]\naltar = [{at = [2, 0], slots = [['ROCK', '']]}]");
  const auto near_prompts = [&s] {
    Prompts prompts = s.game.view().prompts();
    std::erase_if(prompts, [](const Prompt& prompt) { return !prompt.about; });
    return prompts;
  };
  s.play("walk 1 0");
  ASSERT_EQ(near_prompts().size(), 1);
  EXPECT_EQ(near_prompts()[0].about->cell, (Cell{2, 0}));
  for (int i = 0; i < 5; ++i) s.play("take 2 0; put 2 0");
  s.play("walk 0 1; walk 1 0");
  EXPECT_THAT(near_prompts(), IsEmpty());
  s.play("wait 3");
  EXPECT_EQ(near_prompts().size(), 1);
}

}  // namespace
}  // namespace rephrased
