// What is brighter than the screen spills over its neighbours. It is halved five times, and then added back
// up.
#include "render/pass.hpp"

namespace rephrased {
namespace {

class BloomPass final : public Pass {
public:
  explicit BloomPass(const PassSetting& setting)
      : down_(setting.gl, "screen.vert", "bloom_down.frag"), up_(setting.gl, "screen.vert", "bloom_up.frag") {
    // A tall picture has more steps, so that the glow is as wide on any screen.
    for (Pixels size = divided(setting.size, 2); steps_.size() < 2 || size.height > 16;
         size = divided(size, 2))
      steps_.emplace_back(setting.gl, size, Target::Format{});
  }

  void draw(Drawing& drawing) override {
    constexpr float white = 1.05F;
    drawing.read_colours();
    for (const Target& step : steps_) {
      step.draw_on();
      down_.use(glm::vec4(&step == steps_.data() ? white : 0));
      drawing.cover();
      step.read_as(Sampler::picture);
    }
    up_.use();
    drawing.set(Depth::ignored);
    for (std::size_t i = steps_.size() - 1; i > 0; --i) {
      steps_[i].read_as(Sampler::picture);
      steps_[i - 1].draw_on();
      drawing.geometry.draw_unbuffered(3);
    }
    steps_.front().read_as(Sampler::bloom);
  }

private:
  std::vector<Target> steps_;
  Program down_;
  Program up_;
};

}  // namespace

std::unique_ptr<Pass> make_bloom_pass(const PassSetting& setting) {
  return std::make_unique<BloomPass>(setting);
}

}  // namespace rephrased
