// Mixed samples as the bytes of a 16-bit WAV file.
#pragma once

#include <span>
#include <string>

namespace rephrased {

std::string to_wav(std::span<const float> samples);

}  // namespace rephrased
