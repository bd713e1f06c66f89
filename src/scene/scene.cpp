#include "scene/scene.hpp"

namespace rephrased {

Scene::Scene(const VisitView& visit, std::shared_ptr<const LevelMeshes> meshes)
    : shared_(std::make_unique<SharedScene>(visit, std::move(meshes))),
      figures_(make_figures(visit, *shared_)) {
  shared_->camera.obey(visit.viewpoint(), true);
  frame_title(visit);
  if (is_at_title_ || visit.settings().reduced_motion) shared_->camera.cut();
}

// The level stands beside the menu, seen from lower down.
void Scene::frame_title(const VisitView& visit) {
  Camera& camera = shared_->camera;
  if (std::exchange(is_at_title_, visit.is_at_title()) == is_at_title_) return;
  if (!is_at_title_) return camera.pop("title");
  Shot shot = camera.shot(1);
  shot.pitch = 27;
  shot.anchor = {0.715F, 0.47F};
  camera.push("title", shot, visit.settings().reduced_motion ? 1 : to_ticks(1.2));
}

// Close on him as he wakes, and then back to see where he is.
void Scene::frame_waking(const VisitView& visit) {
  const bool is_waking = visit.is_opening() && visit.in<WalkMode>() &&
                         visit.world().tick < waking_ticks * 3 / 4 && !visit.controls().is_pointing() &&
                         !visit.settings().reduced_motion;
  if (std::exchange(is_waking_, is_waking) == is_waking) return;
  if (!is_waking) return shared_->camera.pop("waking");
  shared_->camera.push("waking", {.focus = shared_->sol.at(1) + skyward * 0.6F, .pitch = 24, .span = 5},
                       to_ticks(1.8));
}

void Scene::observe_beside(const VisitView& visit, const Scene& own, glm::vec3 offset) {
  SharedScene& scene = *shared_;
  age_ = own.age_;
  scene.particles.tick();
  scene.camera.take_over(own.shared_->camera, offset);
  scene.sol_in_level = own.shared_->sol_in_level + offset;
  for (const std::unique_ptr<SceneFigure>& figure : figures_) figure->observe(visit, scene);
}

void Scene::take_over(const Scene& left, glm::vec3 offset) {
  age_ = left.age_;
  shared_->camera.take_over(left.shared_->camera, offset);
  shared_->sol = left.shared_->sol;
  shared_->sol.shift(offset);
}

Feedback Scene::observe(const VisitView& visit) {
  SharedScene& scene = *shared_;
  ++age_;
  scene.particles.tick();
  scene.floor.observe(visit, scene.camera);
  frame_title(visit);
  frame_waking(visit);
  scene.sol.observe(visit, scene.floor.pen_pose(), scene.particles);
  scene.sol_in_level = scene.floor.place(1).presence > 0 ? to_metres(visit.world().sol.at) : scene.sol.at(1);
  scene.camera.obey(visit.viewpoint(), visit.settings().reduced_motion);
  scene.camera.tick(visit.in<LookMode>() ? to_metres(visit.sight()->place) : scene.sol_in_level,
                    visit.settings().reduced_motion ? std::nullopt : visit.showcase());
  for (const std::unique_ptr<SceneFigure>& figure : figures_) figure->observe(visit, scene);

  soundscape_.observe(visit);
  Feedback feedback = feedback_for(visit, visit.events(), visit.notices(), scene.sol.took_a_step());
  feedback.soundscape = soundscape_.soundscape(visit, shot(), scene.beams);
  return feedback;
}

Frame Scene::compose(const VisitView& visit, Pixels screen, float blend, const Shot& shot) const {
  Frame frame{.seconds = (static_cast<float>(age_) + blend) * seconds_per_tick,
              .view = view_of(shot, screen.aspect()),
              .palette = visit.place().palette,
              .to_sun = visit.place().to_sun,
              .grade = visit.place().grade,
              .hero_at = shared_->sol.at(blend),
              .floor = shared_->floor.place(blend)};
  const Painter painter{visit,
                        shared_->models,
                        shared_->meshes->diorama.lamplight,
                        frame,
                        canvas_size(screen),
                        blend,
                        span_on(shot, screen.aspect())};
  for (const std::unique_ptr<SceneFigure>& figure : figures_) figure->draw(painter);
  return frame;
}

}  // namespace rephrased
