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
  bool has_none = false;
  std::optional<std::pair<int, int>> heights;
  const auto keep = [&](Footing shore) {
    if (!heights) {
      const auto [low, high] = std::ranges::minmax(area.footings, {}, &Footing::height);
      heights = {low.height, high.height};
    }
    if (shore.height <= heights->second + 1) packed_.push_back(pack_footing(shore));
    has_none = has_none || shore.height > heights->first + 1;
  };

  bool is_any_lost = false;
  for (const Shore& shore : shores) {
    if (!shore) {
      has_none = true;
    } else if (!area.has(*shore)) {
      const bool stands = can_stand(rules, world, *shore);
      if (stands) keep(*shore);
      is_any_lost = is_any_lost || !stands;
    }
  }
  if (const Footing start = is_any_lost ? last_resort(rules, world) : area.footings.front();
      !area.has(start)) {
    if (can_stand(rules, world, start)) {
      keep(start);
    } else {
      has_none = true;
    }
  }
  if (has_none) packed_.push_back(no_id);

  if (packed_.empty()) return 0;
  // All but the last resort are in order already.
  for (auto next = std::ranges::is_sorted_until(packed_); next != packed_.end(); ++next)
    std::rotate(std::upper_bound(packed_.begin(), next, *next), next, next + 1);
  packed_.erase(std::unique(packed_.begin(), packed_.end()), packed_.end());
  return sets_.intern(packed_);
}

}  // namespace rephrased
