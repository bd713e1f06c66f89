#include "world/space.hpp"

#include <algorithm>
#include <utility>

#include "world/matter.hpp"

namespace rephrased {
namespace {

Surface::Kind top_kind(const Lexicon& lexicon, const Thing& thing) {
  if (has_trait(lexicon, thing, Trait::liquid)) {
    return is_solid(lexicon, thing) ? Surface::Kind::ice : Surface::Kind::water;
  }
  return has_trait(lexicon, thing, Trait::block) ? Surface::Kind::dry : Surface::Kind::barred;
}

}  // namespace

bool is_clear(const Rules& rules, const World& world, Cell cell, int low, int high) {
  bool clear = rules.level.ground.height(cell) <= low;
  for (const ThingId id : world.things.in_cell(cell)) {
    const Thing& thing = world.things[id];
    clear = clear && !(fills(rules.lexicon, thing, low, high) && stops_sol(rules.lexicon, thing));
  }
  return clear;
}

Surface surface_below(const Rules& rules, const World& world, Footing from) {
  Surface best;
  const Column column = rules.level.ground[from.cell];
  if (column.height != void_height && column.height <= from.height) {
    best = {column.marked_water ? Surface::Kind::water : Surface::Kind::dry, column.height};
  }
  for (const ThingId id : world.things.in_cell(from.cell)) {
    const Thing& thing = world.things[id];
    const Surface top{top_kind(rules.lexicon, thing), top_of(rules.lexicon, thing), id};
    if (top.height > from.height || !stops_sol(rules.lexicon, thing)) continue;
    if (std::pair(top.height, top.kind) > std::pair(best.height, best.kind)) best = top;
  }
  return best;
}

Surface underfoot(const Rules& rules, const World& world) {
  const Footing footing = world.sol.at.footing();
  const Surface surface = surface_below(rules, world, footing);
  return world.sol.grounded && surface.height == footing.height ? surface : Surface{};
}

bool can_stand(const Rules& rules, const World& world, Footing footing) {
  const Surface surface = surface_below(rules, world, footing);
  return surface.bears() && surface.height == footing.height &&
         is_clear(rules, world, footing.cell, footing.height, footing.height + headroom);
}

Footing lowest_footing(const Rules& rules, const World& world, Cell cell) {
  int height = rules.level.ground.height(cell);
  if (height == void_height) {
    const ThingId first = *world.things.in_cell(cell);
    height = first == ThingId::none ? 0 : world.things[first].height;
  }
  while (!is_clear(rules, world, cell, height, height + headroom)) ++height;
  return {cell, height};
}

}  // namespace rephrased
