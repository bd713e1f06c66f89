// How scenery plays a verb. It changes nothing, and soon wears off.
#pragma once

#include <string_view>

#include "frame/frame.hpp"

namespace rephrased {

struct Mime {
  Instance look;  // Its transform is about the foot.
  bool is_ghostly = false;
  bool burns = false;
  bool shines = false;
};

inline constexpr float mime_seconds = 3.5F;

// It is at rest at 0 seconds, and again at `mime_seconds`.
Mime mime_of(std::string_view verb, float seconds);

}  // namespace rephrased
