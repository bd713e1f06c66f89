#include "scene/scene.hpp"

#include "scene/zone_view.hpp"

namespace rephrased {

Scene::Scene(const Game& game)
    : models_(game.content().models, game.place().palette),
      ground_(game, models_),
      sol_(game.world()),
      camera_(*game.level(), sol_.at(1)),
      things_(game),
      gates_(game),
      devices_(game),
      landmarks_(game),
      doorways_(game),
      wave_(game),
      floor_(game.content()),
      particles_(game.content().particles, game.place().palette) {
  altars_.observe(game);
  fixtures_.observe(game, sol_.at(1), things_, particles_);
  frame_title(game);
  if (is_at_title_ || game.settings().reduced_motion) camera_.cut();
}

// The level stands beside the menu, seen from lower down.
void Scene::frame_title(const Game& game) {
  if (std::exchange(is_at_title_, game.is_at_title()) == is_at_title_) return;
  if (!is_at_title_) return camera_.pop();
  Shot shot = camera_.shot(1);
  shot.pitch = 27;
  shot.anchor = {0.67F, 0.47F};
  camera_.push("title", shot, game.settings().reduced_motion ? 1 : to_ticks(1.2));
}

Feedback Scene::observe(const Game& game) {
  ++age_;
  particles_.tick();
  floor_.observe(game, camera_);
  frame_title(game);
  sol_.observe(game, floor_.pen_pose(), particles_);
  const FloorPlace floor = floor_.place(1);
  const glm::vec3 sol = floor.presence > 0 ? to_metres(game.world().sol.at) : sol_.at(1);
  camera_.tick(sol, game.settings().reduced_motion ? std::nullopt : game.showcase());
  const Shot shot = camera_.shot(1);

  things_.observe(game, particles_);
  time_.observe(game, sol);
  gates_.observe(game, particles_);
  devices_.observe(game);
  altars_.observe(game);
  fixtures_.observe(game, sol, things_, particles_);
  landmarks_.observe(game, particles_);
  doorways_.observe(game, particles_);
  tableau_.observe(game);
  hint_.observe(game, particles_);
  wave_.observe(game, particles_);
  orbital_.observe(game, floor, view_of(shot, 1));
  particles_.trickle(game.place().air, {shot.focus - skyward, 4});
  rewind_.observe(game, particles_);
  conductor_.observe(game);
  Feedback feedback = feedback_for(game, game.events(), game.notices(), sol_.took_a_step());
  feedback.soundscape = conductor_.soundscape(game, shot, gates_.beams());
  return feedback;
}

Frame Scene::compose(const Game& game, Pixels screen, float blend, const Shot& shot) const {
  Frame frame{.seconds = (static_cast<float>(age_) + blend) * seconds_per_tick,
              .view = view_of(shot, screen.aspect()),
              .palette = game.place().palette,
              .to_sun = game.place().to_sun,

              .floor = floor_.place(blend)};
  const Easel easel{game, models_, frame, blend};
  ground_.draw(easel);
  sol_.draw(easel, frame.floor.presence > 0 ? frame.front.solids : frame.hero);
  things_.draw(easel);
  time_.draw(easel);
  gates_.draw(easel);
  devices_.draw(easel);
  altars_.draw(easel);
  fixtures_.draw(easel);
  landmarks_.draw(easel);
  doorways_.draw(easel);
  hint_.draw(easel);
  particles_.draw(easel, frame.level.glows);
  wave_.draw(easel);
  rewind_.draw(easel);
  tableau_.draw(easel, span_on(shot, screen.aspect()));
  floor_.draw(easel);
  orbital_.draw(easel, sol_.at(blend));
  if (game.settings().zone_view) draw_zone_view(easel, camera_);
  return frame;
}

}  // namespace rephrased
