// All that is seen through, and then the overlay and what stands on it.
#include <glm/gtc/matrix_transform.hpp>

#include "render/pass.hpp"

namespace rephrased {
namespace {

class GlowPass final : public Pass {
public:
  explicit GlowPass(const PassSetting& setting)
      : is_linear_(setting.quality != Quality::low),
        phantom_(setting.gl, "phantom.vert", "phantom.frag"),
        ink_(setting.gl, "ink.vert", is_linear_ ? "linear_ink.frag" : "ink.frag"),
        solid_(setting.gl, is_linear_ ? "solid.vert" : "plain_small.vert",
               is_linear_ ? "solid.frag" : "colour.frag"),
        coated_(setting.gl, is_linear_ ? "solid.vert" : "plain_solid.vert",
                is_linear_ ? "solid_coated.frag" : "plain_solid_coated.frag") {}

  void draw(Drawing& drawing) override {
    const Frame& frame = drawing.frame;
    const auto draw_ink = [&](const Inking& inking, Depth depth) {
      ink_.use();
      drawing.set(depth, true);
      drawing.geometry.draw(inking);
    };
    drawing.scene.draw_on();
    drawing.look(Role::thing);
    drawing.set(Depth::tested);
    phantom_.use(glm::vec4(is_linear_ ? 1 : 0));
    drawing.geometry.draw(frame.phantoms, all_with(phantom_));
    draw_ink(frame.level.glows, Depth::tested);
    draw_ink(frame.overlay, Depth::ignored);

    // Squeezed into the nearest depths, which the level never has.
    drawing.look(Role::front,
                 glm::scale(glm::translate(glm::mat4(1), {0, 0, -0.9F}), {1, 1, 0.1F}) * frame.view.to_clip);
    drawing.set(Depth::written);
    drawing.geometry.draw(frame.front.solids, {&solid_, &solid_, &coated_});
    draw_ink(frame.front.glows, Depth::tested);
  }

private:
  bool is_linear_;
  Program phantom_;
  Program ink_;
  Program solid_;
  Program coated_;
};

}  // namespace

std::unique_ptr<Pass> make_glows_pass(const PassSetting& setting) {
  return std::make_unique<GlowPass>(setting);
}

}  // namespace rephrased
