// A puzzle in small, as its doorway shows it.
#pragma once

#include "content/content.hpp"
#include "mesh/model_kit.hpp"

namespace rephrased {

// It stands on the origin, and is a metre across.
Mesh miniature_of(const LevelFile& level, const ModelKit& models);

}  // namespace rephrased
