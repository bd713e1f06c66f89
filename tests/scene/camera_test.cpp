#include "scene/camera/camera.hpp"

#include <cmath>

#include "base/text.hpp"
#include "scene/painter.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

std::string flat_ground(int width, int depth) {
  std::string rows;
  for (int y = 0; y < depth; ++y) rows += (y > 0 ? " " : "") + std::string(width, '1');
  return rows;
}

// The most that any frame differs from the last, and the most that this change itself changes.
struct Smoothness {
  std::optional<Shot> last;
  glm::vec3 last_step{};
  float step = 0;  // This and the next two are parts of the screen's height.
  float jolt = 0;
  float zoom = 0;
  float turn = 0;
  float farthest_turned = 0;

  void see(const Shot& shot) {
    if (last) {
      const glm::vec3 moved = (shot.focus - last->focus) / shot.span;
      step = std::max(step, glm::length(moved));
      jolt = std::max(jolt, glm::length(moved - std::exchange(last_step, moved)));
      zoom = std::max(zoom, std::abs(shot.span - last->span) / shot.span);
      turn = std::max({turn, std::abs(shot.heading - last->heading), std::abs(shot.pitch - last->pitch)});
    }
    farthest_turned = std::max(farthest_turned, std::abs(shot.heading - default_heading));
    last = shot;
  }

  void expect_smooth() const {
    EXPECT_LT(step, 0.04F);
    EXPECT_LT(jolt, 0.012F);
    EXPECT_LT(zoom, 0.04F);
    EXPECT_LE(turn, Dolly::top_turn);
  }
};

Shot settled(Camera& camera, glm::vec3 sol) {
  for (int i = 0; i < 600; ++i) camera.tick(sol, {});
  return camera.shot(1);
}

TEST(Camera, NeverSnapsForAPlayerWhoWaversAcrossAZonesEdge) {
  for (const char* blend : {"blend = 'time', seconds = 0.75", "blend = 'position', margin = 0.5"}) {
    const SharedLevel level =
        level_of(flat_ground(12, 6), fmt::format("camera = [{{at = [6, 0], size = [6, 6], focus = [40, 9, "
                                                 "3], heading = 200, pitch = 80, span = 4, {}}}]",
                                                 blend));
    for (const int period : {1, 3, 10, 25, 90}) {
      Camera camera(*level, {5, 1, 3});
      Smoothness seen;
      for (int tick = 0; tick < 600; ++tick) {
        camera.tick({tick / period % 2 == 0 ? 5.9F : 6.6F, 1, 3}, {});
        seen.see(camera.shot(1));
      }
      SCOPED_TRACE(fmt::format("{} every {}", blend, period));
      seen.expect_smooth();
      EXPECT_GT(seen.farthest_turned, 5);
    }
  }
}

TEST(Camera, TheHighestPriorityWinsAndInATieTheLastEntered) {
  const SharedLevel level = level_of(flat_ground(12, 6), R"(camera = [
    {name = "west", at = [0, 0], size = [8, 6], heading = 10},
    {name = "east", at = [4, 0], size = [8, 6], heading = 80},
    {name = "high", at = [0, 0], size = [12, 1], heading = 120, priority = 1},
    {name = "loft", at = [0, 0], size = [12, 6], heights = [3, 9], heading = 0, priority = 2}])");
  Camera camera(*level, {1, 1, 3});
  EXPECT_NEAR(settled(camera, {6, 1, 3}).heading, 80, 0.1);
  settled(camera, {10, 1, 3});
  EXPECT_NEAR(settled(camera, {6, 1, 3}).heading, 10, 0.1);
  settled(camera, {1, 1, 0.5F});
  EXPECT_NEAR(settled(camera, {6, 1, 0.5F}).heading, 120, 0.1);
  EXPECT_THAT(camera.describe(), ElementsAre("high: priority 1, 100%", "east: priority 0, 100%",
                                             "west: priority 0, 100%", "level"));
  EXPECT_NEAR(settled(camera, {6, 4, 0.5F}).heading, 0, 0.1);
}

TEST(Camera, TracksSolAsFarAsItsClampAllows) {
  const SharedLevel level =
      level_of(flat_ground(12, 6),
               "camera = [{at = [0, 0], size = [12, 6], focus = [6, 1, 3], track = 0.5, clamp = [2, 0]}]");
  Camera camera(*level, {6, 1, 3});
  EXPECT_NEAR(glm::distance(settled(camera, {8, 1, 5}).focus, {7, 1, 3}), 0, 0.01);
  EXPECT_NEAR(glm::distance(settled(camera, {0.5F, 1, 5}).focus, {4, 1, 3}), 0, 0.01);
}

TEST(Camera, BlendsByPositionOnlyAsFarAsSolHasCome) {
  const SharedLevel level =
      level_of(flat_ground(12, 6),
               "camera = [{at = [4, 0], size = [8, 6], heading = 85, blend = 'position', margin = 4}]");
  Camera camera(*level, {1, 1, 3});
  EXPECT_NEAR(settled(camera, {6, 1, 0.5F}).heading, 65, 0.1);
  EXPECT_NEAR(settled(camera, {11.5F, 1, 3}).heading, 85, 0.1);
}

TEST(Camera, BlendsByTimeInAboutThatTimeAndTheShortWayRound) {
  const SharedLevel level =
      level_of(flat_ground(12, 6), "camera = [{at = [6, 0], size = [6, 6], heading = 355, seconds = 2}]");
  Camera camera(*level, {1, 1, 3});
  for (int tick = 1; tick <= 120; ++tick) {
    camera.tick({8, 1, 3}, {});
    if (tick == 20) EXPECT_GT(camera.heading(), 25);
  }
  EXPECT_NEAR(camera.heading(), -5, 3);
}

TEST(Camera, ACinematicOverridesEveryZoneButDoesNotTurnWalking) {
  const SharedLevel level =
      level_of(flat_ground(12, 6), "camera = [{at = [0, 0], size = [12, 6], heading = 10, priority = 1000}]");
  Camera camera(*level, {1, 1, 3});
  camera.push("test", {.heading = 100}, 30);
  EXPECT_NEAR(settled(camera, {1, 1, 3}).heading, 100, 0.1);
  EXPECT_NEAR(camera.heading(), 10, 0.1);
  camera.pop("test");
  EXPECT_NEAR(settled(camera, {1, 1, 3}).heading, 10, 0.1);
}

TEST(Camera, AZoneWithNoFocusFramesItsCells) {
  const SharedLevel level =
      level_of(flat_ground(40, 20), "camera = [{at = [0, 0], size = [3, 3], frames = [[20, 2], [36, 18]]}]");
  Camera camera(*level, {1, 1, 1});
  const View view = view_of(settled(camera, {1, 1, 1}), 1.6F);
  for (const Cell cell : {Cell{20, 2}, Cell{36, 18}}) EXPECT_TRUE(view.may_see({middle_of(cell, 1), 0}));
  EXPECT_FALSE(view.may_see({middle_of({1, 1}, 1), 0}));
}

TEST(Camera, ShowsFarAndClusteredTargetsWithNoPopOrOverRotation) {
  const std::array layouts{
      "{noun = 'ROCK', at = [62, 1]}",
      "{noun = 'ROCK', at = [1, 20]}, {noun = 'ROCK', at = [6, 22]}, {noun = 'ROCK', at = [11, 23]}, {noun = "
      "'ROCK', at = [16, 23]}",
      "{noun = 'ROCK', at = [3, 0]}, {noun = 'ROCK', at = [0, 22]}, {noun = 'ROCK', at = [40, 0]}"};
  for (const std::string mode : {"pause", "lead"}) {
    for (const char* things : layouts) {
      TestGame s(flat_ground(64, 24), fmt::format("showcase = '{}'\nthing = [{}]", mode, things));
      Camera camera(*s.game.level(), to_metres(s.world().sol.at));
      const Shot usual = settled(camera, to_metres(s.world().sol.at));
      Smoothness seen;
      float farthest = 0;
      s.after_tick = [&] {
        camera.tick(to_metres(s.world().sol.at), s.game.view().showcase());
        seen.see(camera.shot(1));
        farthest = std::max(farthest, glm::distance(camera.shot(1).focus, usual.focus));
      };
      s.play("say FLOAT ROCK; wait 6");
      SCOPED_TRACE(fmt::format("{} {}", mode, things));
      seen.expect_smooth();
      EXPECT_LE(seen.farthest_turned, mode == "lead" ? 10.01F : 0);
      EXPECT_GT(farthest, 12);
      EXPECT_LT(glm::distance(camera.shot(1).focus, usual.focus), 0.05F);
    }
  }
}

}  // namespace
}  // namespace rephrased
