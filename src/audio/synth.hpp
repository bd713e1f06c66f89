// Turns a sound's recipe into samples.
#pragma once

#include <vector>

#include "frame/sound.hpp"

namespace rephrased {

inline constexpr int sample_rate = 48000;

// One channel. A recipe that loops is exactly its loop long, and its tails wrap round to its start.
std::vector<float> synthesize(const SoundRecipe& recipe);

}  // namespace rephrased
