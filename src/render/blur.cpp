#include "render/blur.hpp"

namespace rephrased {

void BlurredTarget::blur(const Drawing& drawing, float spread, Sampler sampler) const {
  target.read_as(Sampler::picture);
  halfway_.draw_on();
  blur_.use({spread / static_cast<float>(target.size().width), 0, 0, 0});
  drawing.cover();
  halfway_.read_as(Sampler::picture);
  target.draw_on();
  blur_.use({0, spread / static_cast<float>(target.size().height), 0, 0});
  drawing.cover();
  target.read_as(sampler);
}

}  // namespace rephrased
