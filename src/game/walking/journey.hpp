// Sol going somewhere by himself. The way is played through on a copy of the world first, so that he sets out
// only on one that gets him there.
#pragma once

#include "solver/walking/route.hpp"
#include "solver/walking/timed_route.hpp"

namespace rephrased {

// Whether a way may open or shut while he walks it.
bool is_lively(const Rules& rules, World world);

// Runs of level steps become straight lines, wherever there is ground on both sides.
Route with_corners_cut(const Rules& rules, const World& world, const Route& route);

class Journey {
public:
  // Sol must be on his feet.
  static std::optional<Journey> plan(const Rules& rules, const World& world, const Destination& is_end);

  // Nothing once it is over.
  std::optional<Intent> tick(const World& world);
  std::optional<Stride> stride() const {
    return next_ < footwork_.size() ? footwork_[next_].stride : std::nullopt;
  }

private:
  explicit Journey(Footwork footwork) : footwork_(std::move(footwork)) {}

  Footwork footwork_;
  std::size_t next_ = 0;
};

}  // namespace rephrased
