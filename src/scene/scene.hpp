// One visit as it is seen and heard: a camera, and a list of figures.
#pragma once

#include "scene/figure.hpp"
#include "scene/shared_scene.hpp"
#include "scene/sound/cues.hpp"
#include "scene/sound/soundscape_builder.hpp"

namespace rephrased {

class Scene {
public:
  explicit Scene(const VisitView& visit)
      : Scene(visit, std::make_shared<const LevelMeshes>(*visit.level())) {}
  Scene(const VisitView& visit, std::shared_ptr<const LevelMeshes> meshes);

  // Call after each tick, for as long as the visit lasts.
  Feedback observe(const VisitView& visit);

  // In its place, for a region that is seen from Sol's own, whose origin lies at `offset`.
  void observe_beside(const VisitView& visit, const Scene& own, glm::vec3 offset);
  // Sol has walked in from there.
  void take_over(const Scene& left, glm::vec3 offset);

  // `blend` is how far it is from the tick before the last to the last.
  Frame compose(const VisitView& visit, Pixels screen, float blend) const {
    return compose(visit, screen, blend, shared_->camera.shot(blend));
  }
  // From another place than its own camera's.
  Frame compose(const VisitView& visit, Pixels screen, float blend, const Shot& shot) const;

  Shot shot() const { return shared_->camera.shot(1); }
  // Of the camera, which walking is relative to.
  float heading() const { return shared_->camera.heading(); }

private:
  void frame_title(const VisitView& visit);
  void frame_waking(const VisitView& visit);

  std::unique_ptr<SharedScene> shared_;  // The figures point into it.
  SceneFigures figures_;
  SoundscapeBuilder soundscape_;
  bool is_at_title_ = false;
  bool is_waking_ = false;
  int age_ = 0;
};

}  // namespace rephrased
