#include "render/shadows.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace rephrased {

// It moves by whole texels, so that the edges of shadows keep still when it does.
glm::mat4 Shadows::sun_view(const Frame& frame) const {
  const glm::mat4 look = glm::lookAt(glm::vec3(), -frame.to_sun, {0, 1, 0});
  const float reach = frame.shadowed.radius;
  const float step = 2 * reach / static_cast<float>(all_.side());
  const glm::vec3 at = glm::round(glm::vec3(look * glm::vec4(frame.shadowed.centre, 1)) / step) * step;
  return glm::ortho(at.x - reach, at.x + reach, at.y - reach, at.y + reach, -at.z - 2 * reach,
                    -at.z + 2 * reach) *
         look;
}

void Shadows::cast(const Frame& frame, Geometry& geometry) {
  std::vector<Caster> now;
  std::vector<Caster> still;
  std::array<std::vector<const Batches::Batch*>, 2> moving_and_still;
  for (const Batches* batches : {&frame.ground_shadows, &frame.level.solids, &frame.hero}) {
    for (const Batches::Batch& batch : batches->all()) {
      Caster& caster = now.emplace_back(Caster{batch.mesh});
      std::ranges::transform(batch.instances, std::back_inserter(caster.places), &Instance::transform);
      const bool is_still = batches == &frame.ground_shadows ||
                            (batches != &frame.hero && std::ranges::find(last_, caster) != last_.end());
      if (is_still) still.push_back(caster);
      moving_and_still[is_still ? 1 : 0].push_back(&batch);
    }
  }
  last_ = std::move(now);

  const int side = all_.side();
  gl_->Viewport(0, 0, side, side);
  if (const glm::mat4 view = sun_view(frame); view != kept_view_ || still != kept_) {
    ++edition_;
    kept_view_ = view;
    kept_ = std::move(still);
    gl_->BindFramebuffer(GL_FRAMEBUFFER, still_.framebuffer());
    gl_->Clear(GL_DEPTH_BUFFER_BIT);
    for (const Batches::Batch* batch : moving_and_still[1]) geometry.draw(*batch);
  }
  gl_->BindFramebuffer(GL_READ_FRAMEBUFFER, still_.framebuffer());
  gl_->BindFramebuffer(GL_DRAW_FRAMEBUFFER, all_.framebuffer());
  gl_->BlitFramebuffer(0, 0, side, side, 0, 0, side, side, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
  for (const Batches::Batch* batch : moving_and_still[0]) geometry.draw(*batch);
}

}  // namespace rephrased
