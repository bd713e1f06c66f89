// The one texture that gives the sea, the clouds and the ice their patterns. common.glsl names its channels.
#pragma once

#include <vector>

#include "base/colour.hpp"

namespace rephrased {

inline constexpr int noise_side = 256;

// It tiles.
std::vector<Colour> make_noise();

}  // namespace rephrased
