// The one texture that gives every surface its pattern. noise.glsl names its channels.
#pragma once

#include "frame/image.hpp"

namespace rephrased {

// It tiles.
Image make_noise();

}  // namespace rephrased
