#include "editor/panels/viewport.hpp"

#include "support/test_game.hpp"

namespace rephrased {
namespace {

TEST(Viewport, NoCellIsUnderTheMouseUntilThereIsAPicture) {
  const SharedLevel level = shipped().campaign.find("waking");
  const Cell start = level->level.start;
  Viewport viewport;
  viewport.show(level);
  EXPECT_EQ(viewport.cell_under({0.5F, 0.5F}), std::nullopt);

  viewport.compose({1280, 800});
  const glm::vec3 middle = glm::vec3(start.x, 0, start.y) + glm::vec3(0.5F, viewport.height_of(start), 0.5F);
  EXPECT_EQ(viewport.cell_under(viewport.point_of(middle)), start);
}

}  // namespace
}  // namespace rephrased
