#include "player/quality_governor.hpp"

#include <algorithm>

namespace rephrased {

void QualityGovernor::note_frame(Duration taken, Duration due) {
  using namespace std::chrono_literals;
  // Enough that the stalls of loading and of compiling shaders are never the median.
  constexpr std::size_t fewest_frames = 7;
  recent_.push_back(taken);
  total_ += std::min<Duration>(taken, 200ms);
  if (recent_.size() < fewest_frames || total_ < 1s) return;
  const auto median = recent_.begin() + std::ssize(recent_) / 2;
  std::ranges::nth_element(recent_, median);
  const bool is_late = *median > std::max(due, Duration(1s) / 60) * 5 / 4;
  *this = QualityGovernor(!is_late ? quality_ : quality_ == Quality::high ? Quality::medium : Quality::low);
}

}  // namespace rephrased
