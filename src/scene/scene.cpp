#include "scene/scene.hpp"

#include "scene/water_figure.hpp"

namespace rephrased {
namespace {

// From the west and a little north: of the faces that the camera sees, one is lit and one in shade.
constexpr glm::vec3 to_sun{-0.62F, 0.74F, -0.26F};

Diorama diorama_for(const Game& game) {
  std::vector<Cell> footholds;
  for (const Bell& bell : game.level()->bells) footholds.push_back(bell.cell);
  return build_diorama(game.level()->terrain, footholds, game.content().palette, game.content().models);
}

}  // namespace

Scene::Scene(const Game& game)
    : diorama_(diorama_for(game)),
      shallows_(game.level()->terrain.land()),
      sol_(game.world()),
      camera_(game.rules().level, sol_.at(1)),
      things_(game),
      gates_(game),
      landmarks_(game),
      wave_(game.rules().level),
      floor_(game.content()),
      particles_(game.content().particles, game.content().palette) {
  altars_.observe(game);
  fixtures_.observe(game, sol_.at(1), things_, particles_);
  std::erase_if(shallows_, [&game](Cell cell) { return !game.rules().level.ground[cell].marked_water; });
}

Feedback Scene::observe(const Game& game) {
  ++age_;
  particles_.tick();
  floor_.observe(game, camera_);
  sol_.observe(game, floor_.pen_pose(), particles_);
  const FloorPlace floor = floor_.place(1);
  const glm::vec3 sol = floor.presence > 0 ? to_metres(game.world().sol.at) : sol_.at(1);
  camera_.tick(sol);
  const Shot shot = camera_.shot(1.6F, 1);

  things_.observe(game, particles_);
  gates_.observe(game, particles_);
  altars_.observe(game);
  fixtures_.observe(game, sol, things_, particles_);
  landmarks_.observe(game, particles_);
  hint_.observe(game, particles_);
  wave_.observe(game, particles_);
  orbital_.observe(game, floor, view_of(shot, 1));
  particles_.trickle("air", {shot.focus - skyward, 4});
  rewind_.observe(game, particles_);
  return feedback_for(game, sol_.took_a_step());
}

Frame Scene::compose(const Game& game, Pixels screen, float blend) const {
  const Shot shot = camera_.shot(screen.aspect(), blend);
  Frame frame{.seconds = (static_cast<float>(age_) + blend) * seconds_per_tick,
              .view = view_of(shot, screen.aspect()),
              .palette = game.content().palette,
              .to_sun = glm::normalize(to_sun),
              .shadowed = {shot.focus, 16},
              .sea = diorama_.sea,
              .floor = floor_.place(blend)};
  const Easel easel{game, frame, blend};

  frame.level.solids.add(diorama_.mesh, {});
  for (const Cell cell : shallows_) draw_shallows(easel, cell);
  sol_.draw(easel, frame.floor.presence > 0 ? frame.front.solids : frame.hero);
  things_.draw(easel);
  gates_.draw(easel);
  altars_.draw(easel);
  fixtures_.draw(easel);
  landmarks_.draw(easel);
  hint_.draw(easel);
  particles_.draw(easel, frame.level.glows);
  wave_.draw(easel);
  rewind_.draw(easel);
  floor_.draw(easel);
  orbital_.draw(easel, sol_.at(blend));
  return frame;
}

}  // namespace rephrased
