// Reads a file of content/places/.
#pragma once

#include <map>

#include "content/toml/document.hpp"
#include "mesh/place.hpp"

namespace rephrased {

struct Content;

// The content's palettes, models, particles and sounds must have been read.
Place read_place(const Value& root, const Content& content);

}  // namespace rephrased
