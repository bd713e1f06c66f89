// The automatic choice of quality. It begins with the best, and steps down while frames come late.
#pragma once

#include <chrono>
#include <vector>

#include "render/graphics.hpp"

namespace rephrased {

class QualityGovernor {
public:
  using Duration = std::chrono::nanoseconds;

  explicit QualityGovernor(Quality first) : quality_(first) {}

  Quality quality() const { return quality_; }
  // `due` is how often the display wants a frame. It asks for no more than 60 a second.
  void note_frame(Duration taken, Duration due);

private:
  Quality quality_;
  std::vector<Duration> recent_;
  Duration total_{};
};

}  // namespace rephrased
