#include "render/solids.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace rephrased {

void Solids::draw(const Drawing& drawing, MeshPrograms programs) const {
  const Frame& frame = drawing.frame;
  Geometry& geometry = drawing.geometry;
  // What is hidden is drawn a little nearer, so that the grass at its feet does not count as hiding it.
  const glm::mat4 nearer =
      glm::translate(frame.view.to_clip, glm::normalize(frame.view.eye - frame.view.focus) * 0.45F);

  drawing.scene.draw_on();
  drawing.look(Role::scenery);
  drawing.set(Depth::written);
  geometry.draw(frame.ground, programs);

  drawing.look(Role::front, nearer);
  drawing.set(Depth::hidden_only);
  phantom_.use(glm::vec4(drawing.colours == nullptr ? 0 : 1));
  geometry.draw(frame.veiled, all_with(phantom_));

  drawing.look(Role::thing);
  drawing.set(Depth::written);
  geometry.draw(frame.level.solids, programs);
  drawing.look(Role::scenery);
  geometry.draw(frame.foliage, programs);

  drawing.look(Role::front, nearer);
  drawing.set(Depth::hidden_only);
  geometry.draw(frame.hero, all_with(outline_));
  drawing.look(Role::hero);
  drawing.set(Depth::written);
  geometry.draw(frame.hero, programs);
}

}  // namespace rephrased
