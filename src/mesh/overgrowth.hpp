// What has grown on the ground or been left on it: tufts, flowers, pebbles, ivy, and the place's own
// oddments.
#pragma once

#include "mesh/model_kit.hpp"
#include "mesh/plot.hpp"

namespace rephrased {

void add_overgrowth(const Plot& plot, const ModelKit& models);

}  // namespace rephrased
