#include "solver/graph/shores.hpp"

#include <algorithm>

#include "world/sol/dry_spots.hpp"

namespace rephrased {

Shores ShoreSets::operator[](Id id) const {
  Shores shores;
  for (const Id each : sets_[id]) shores.push_back(each == no_id ? Shore() : unpack_footing(each));
  return shores;
}

Id ShoreSets::left_behind(const Rules& rules, const World& world, const Area& area, const Shores& shores) {
  packed_.clear();
  std::optional<std::pair<int, int>> heights;
  const auto keep = [&](Footing shore) {
    if (!heights) {
      const auto [low, high] = std::ranges::minmax(area.footings, {}, &Footing::height);
      heights = {low.height, high.height};
    }
    if (shore.height <= heights->second + 1) packed_.push_back(pack_footing(shore));
    if (shore.height > heights->first + 1) packed_.push_back(no_id);
  };

  bool is_any_lost = false;
  for (const Shore& shore : shores) {
    if (!shore) {
      packed_.push_back(no_id);
    } else if (!area.has(*shore)) {
      const bool stands = can_stand(rules, world, *shore);
      if (stands) keep(*shore);
      is_any_lost = is_any_lost || !stands;
    }
  }
  if (const Footing start = is_any_lost ? last_resort(rules, world) : area.footings.front(); !area.has(start))
    can_stand(rules, world, start) ? keep(start) : packed_.push_back(no_id);

  if (packed_.empty()) return 0;
  std::ranges::sort(packed_);
  packed_.erase(std::unique(packed_.begin(), packed_.end()), packed_.end());
  return sets_.intern(packed_);
}

}  // namespace rephrased
