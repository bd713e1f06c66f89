// Darkens creases and the feet of things, by the depths round each pixel.
#include "render/wash.hpp"

namespace rephrased {

std::unique_ptr<Pass> make_occlusion_pass(const PassSetting& setting) {
  return std::make_unique<WashPass>(setting, "occlusion.frag", 0.8F);
}

}  // namespace rephrased
