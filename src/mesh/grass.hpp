// Blades for one cell of turf.
#pragma once

#include "frame/mesh.hpp"
#include "mesh/place.hpp"

namespace rephrased {

// About the origin. Odd and even variants have the two tones in which cells alternate.
Mesh grass_patch(const Palette& palette, int variant);

}  // namespace rephrased
