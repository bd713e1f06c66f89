// Reads the layers of input bindings.
#pragma once

#include "content/toml/document.hpp"
#include "input/bindings.hpp"

namespace rephrased {

std::vector<LayerBindings> read_bindings(const Value& root);

}  // namespace rephrased
