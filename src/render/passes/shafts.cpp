// Shafts of sunlight, cut by the shadow map.
#include "render/wash.hpp"

namespace rephrased {

std::unique_ptr<Pass> make_shafts_pass(const PassSetting& setting) {
  return std::make_unique<WashPass>(setting, "shafts.frag", 1.3F);
}

}  // namespace rephrased
