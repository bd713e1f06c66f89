// Cliffs and paving that a place makes from models of its own.
#pragma once

#include "mesh/model_kit.hpp"
#include "mesh/plot.hpp"

namespace rephrased {

void add_cladding(Plot plot, const ModelKit& models);

}  // namespace rephrased
