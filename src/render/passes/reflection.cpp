// The level upside down, for the sea to show.
#include <glm/gtc/matrix_transform.hpp>

#include "render/blur.hpp"

namespace rephrased {
namespace {

class ReflectionPass final : public Pass {
public:
  explicit ReflectionPass(const PassSetting& setting)
      : mirror_(setting.gl, divided(setting.size, 2), Target::Depths::unread),
        plain_(setting.gl, "solid.vert", "solid.frag"),
        coated_(setting.gl, "solid.vert", "solid_coated.frag") {}

  void draw(Drawing& drawing) override {
    const Frame& frame = drawing.frame;
    if (frame.surround.kind != Surround::Kind::sea) return;
    Conditions seen = drawing.conditions.for_role(Role::scenery);
    seen.lowest = frame.surround.level;
    seen.shadow_taps = 1;
    seen.to_clip = glm::scale(glm::translate(seen.to_clip, {0, 2 * seen.lowest, 0}), {1, -1, 1});
    mirror_.target.clear({});
    drawing.show(seen);
    drawing.set(Depth::written);
    drawing.gl.FrontFace(GL_CW);
    for (const Batches* solids : {&frame.ground, &frame.foliage, &frame.level.solids, &frame.hero})
      drawing.geometry.draw(*solids, {&plain_, &plain_, &coated_});
    drawing.gl.FrontFace(GL_CCW);
    mirror_.blur(drawing, 0.6F, Sampler::reflection);
  }

private:
  BlurredTarget mirror_;
  Program plain_;
  Program coated_;
};

}  // namespace

std::unique_ptr<Pass> make_reflection_pass(const PassSetting& setting) {
  return std::make_unique<ReflectionPass>(setting);
}

}  // namespace rephrased
