#pragma once

namespace rephrased {

// The build reads it from here.
inline constexpr const char* game_version = "1.0.0";

}  // namespace rephrased
