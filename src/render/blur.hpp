// A target that can be softened.
#pragma once

#include "render/pass.hpp"

namespace rephrased {

class BlurredTarget {
public:
  BlurredTarget(const Gl& gl, Pixels size, Target::Depths depths = Target::Depths::none)
      : target(gl, size, {.depths = depths}), halfway_(gl, size, {}), blur_(gl, "screen.vert", "blur.frag") {}

  // Over about twice `spread` pixels each way. The result is left bound to that sampler.
  void blur(const Drawing& drawing, float spread, Sampler sampler) const;

  const Target target;

private:
  Target halfway_;
  Program blur_;
};

}  // namespace rephrased
