// Smooths the edges of a picture that has one sample a pixel, and stretches it over the screen.
#include "render/pass.hpp"

namespace rephrased {
namespace {

class SmoothingPass final : public Pass {
public:
  explicit SmoothingPass(const PassSetting& setting)
      : smoothed_(setting.gl, setting.size, {Target::Colours::bytes}),
        smooth_(setting.gl, "screen.vert", "smoothing.frag"),
        copy_(setting.gl, "screen.vert", "copy.frag") {}

  void draw(Drawing& drawing) override {
    drawing.scene.read_as(Sampler::picture);
    smoothed_.draw_on();
    smooth_.use();
    drawing.cover();
    smoothed_.read_as(Sampler::picture);
    drawing.draw_on_screen();
    copy_.use();
    drawing.cover();
  }

private:
  Target smoothed_;
  Program smooth_;
  Program copy_;
};

}  // namespace

std::unique_ptr<Pass> make_smoothing_pass(const PassSetting& setting) {
  return std::make_unique<SmoothingPass>(setting);
}

}  // namespace rephrased
