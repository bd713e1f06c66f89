// A shallow focus, which softens only what lies outside the level.
#include "render/blur.hpp"

namespace rephrased {
namespace {

class FocusPass final : public Pass {
public:
  explicit FocusPass(const PassSetting& setting)
      : half_(setting.gl, divided(setting.size, 2)),
        copy_(setting.gl, "screen.vert", "copy.frag"),
        mix_(setting.gl, "screen.vert", "focus.frag") {}

  void draw(Drawing& drawing) override {
    drawing.look(Role::scenery);
    drawing.read_colours();
    half_.target.draw_on();
    copy_.use();
    drawing.cover();
    half_.blur(drawing, static_cast<float>(half_.target.size().height) / 520, Sampler::picture);
    mix_.use();
    drawing.blend_over_scene();
  }

private:
  BlurredTarget half_;
  Program copy_;
  Program mix_;
};

}  // namespace

std::unique_ptr<Pass> make_focus_pass(const PassSetting& setting) {
  return std::make_unique<FocusPass>(setting);
}

}  // namespace rephrased
