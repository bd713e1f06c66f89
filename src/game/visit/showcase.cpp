#include "game/visit/showcase.hpp"

#include <algorithm>
#include <set>

#include "base/integers.hpp"
#include "world/things/matter.hpp"

namespace rephrased {

namespace {

constexpr int leading_reach = 3;  // Cells.

// The cells of `left` that are joined to `first` by steps of at most `reach`, which it takes out.
std::vector<Cell> take_group(std::set<Cell>& left, Cell first, int reach) {
  std::vector<Cell> group;
  if (left.erase(first) > 0) group.push_back(first);
  for (std::size_t i = 0; i < group.size(); ++i) {
    for (int y = -reach; y <= reach; ++y) {
      for (int x = -reach; x <= reach; ++x) {
        if (left.erase(group[i] + Cell{x, y}) > 0) group.push_back(group[i] + Cell{x, y});
      }
    }
  }
  return group;
}

Showcase::Target target_of(const std::vector<Cell>& group, int height, Point origin) {
  Cell low = group.front();
  Cell high = low;
  std::vector<int> distances;
  distances.reserve(group.size());
  for (const Cell cell : group) {
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    distances.push_back(length_of(centre_of({cell}).x - origin.x, centre_of({cell}).y - origin.y));
  }
  std::ranges::sort(distances);
  const Point first = centre_of({low, height});
  const Point last = centre_of({high, height});
  return {{(first.x + last.x) / 2, (first.y + last.y) / 2, first.z + metre},
          length_of(last.x - first.x, last.y - first.y) / 2,
          distances[distances.size() / 2]};
}

}  // namespace

Showcase::Showcase(const Rules& rules, const World& world, Manner manner)
    : manner_(manner), origin_(world.wave->origin) {
  std::vector<const Thing*> things;
  std::set<Cell> left;
  for (auto target = world.wave->targets.rbegin(); target != world.wave->targets.rend(); ++target) {
    const Thing& thing = world.things[target->thing];
    if (target->thing >= rules.sol || thing.gone) continue;
    things.push_back(&thing);
    left.insert(thing.cell);
  }
  for (const Thing* thing : things) {
    const std::vector<Cell> group = take_group(left, thing->cell, manner == Manner::lead ? leading_reach : 1);
    if (!group.empty()) targets_.push_back(target_of(group, thing->height, origin_));
    if (manner == Manner::pause && targets_.size() == most_holds) break;
  }
  std::ranges::stable_sort(targets_, {}, &Target::distance);
}

bool Showcase::halts(const World& world) {
  const auto is_reached = [&] {
    return !is_over() && (!world.wave || world.wave->radius >= target().distance);
  };
  if (manner_ != Manner::pause) {
    // The last target is kept for as long as Sol watches.
    while (is_reached() && (next_ + 1 < targets_.size() || !world.watching)) ++next_;
    return false;
  }
  if (held_ == hold_ticks) {
    held_ = 0;
    ++next_;
  }
  if (is_reached()) ++held_;
  return is_holding();
}

}  // namespace rephrased
