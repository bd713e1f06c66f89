#include "world/sol/dry_spots.hpp"

#include <algorithm>

#include "world/sol/presence.hpp"
#include "world/sol/walking.hpp"

namespace rephrased {
namespace {

// Where his steps change the world, being carried past a cell is not the same as walking over it.
class Surroundings {
public:
  Surroundings(const Rules& rules, const World& world, Footing here)
      : rules_(rules), world_(world), here_(here), nearest_(here) {}

  bool include(Footing spot) {
    if (spot == here_ || spot == nearest_) return true;
    if (!can_stand(rules_, world_, spot) || !reach(spot.cell, [spot](Footing at) { return at == spot; }))
      return false;
    nearest_ = spot;
    return true;
  }

  bool have_dry_ground() {
    return reach(here_.cell, [this](Footing at) { return is_dry_footing(rules_, world_, at); });
  }

private:
  bool reach(Cell toward, const std::function<bool(Footing)>& is_end) {
    if (!is_felt_) is_felt_ = is_sol_felt(rules_, world_);
    return *is_felt_ ? is_end(here_) : can_walk_and_return(rules_, world_, nearest_, toward, is_end);
  }

  const Rules& rules_;
  const World& world_;
  Footing here_;
  Footing nearest_;  // Spots lie close together, so each search begins at the last one found.
  std::optional<bool> is_felt_;
};

bool is_bare(const Rules& rules, const World& world, Cell cell) {
  bool bare = rules.level.ground[cell].gate == no_gate;
  for (const ThingId id : world.things.in_cell(cell)) bare = bare && id == rules.sol;
  return bare;
}

}  // namespace

bool is_dry_spot(const World& world, const Surface& surface) {
  if (surface.kind != Surface::Kind::dry) return false;
  if (surface.thing == ThingId::none) return true;
  const Thing& thing = world.things[surface.thing];
  return thing.effects.empty() && !world.watching && !thing.traits.meets({Trait::flies, Trait::buoyant});
}

bool is_dry_footing(const Rules& rules, const World& world, Footing footing) {
  const Surface surface = surface_below(rules, world, footing);
  return surface.height == footing.height && is_dry_spot(world, surface);
}

void remember_dry_spot(const Scope& scope) {
  Sol& sol = scope.world.sol;
  if (std::ssize(sol.dry_spots) >= scope.rules.safety.history) sol.dry_spots.erase(sol.dry_spots.begin());
  sol.dry_spots.push_back(sol.at);
  const Footing here = sol.at.footing();
  if (!is_bare(scope.rules, scope.world, here.cell)) return;
  std::erase_if(sol.refuges, [here](Footing refuge) { return refuge.height == here.height; });
  sol.refuges.push_back(here);
}

void forget_lost_spots(const Scope& scope) {
  const Rules& rules = scope.rules;
  const World& world = scope.world;
  Sol& sol = scope.world.sol;
  const Footing here = sol.passing;
  if (!can_stand(rules, world, here)) return;

  // Off dry ground he keeps the shore that he left, unless it would be a way up.
  const bool is_ashore = is_dry_footing(rules, world, here);
  Surroundings around(rules, world, here);
  bool has_dropped = sol.dry_spots.empty();
  const auto is_lost = [&](Footing spot) {
    if (!can_stand(rules, world, spot)) return true;
    const bool is_cut_off = (is_ashore || spot.height > here.height + 1) && !around.include(spot);
    has_dropped = has_dropped || is_cut_off;
    return is_cut_off;
  };
  std::erase_if(sol.dry_spots, [&](Point spot) { return is_lost(spot.footing()); });
  std::erase_if(sol.refuges, is_lost);
  if (!sol.dry_spots.empty()) return;

  if (is_ashore || !sol.refuges.empty()) {
    sol.dry_spots = {centre_of(is_ashore ? here : sol.refuges.back())};
  } else if (const Footing start = last_resort(rules, world);
             !has_dropped && can_stand(rules, world, start)) {
    sol.dry_spots = {centre_of(start)};
  }
}

Footing last_resort(const Rules& rules, const World& world) {
  return lowest_footing(rules, world, rules.level.start);
}

Point take_return_spot(const Scope& scope) {
  const Rules& rules = scope.rules;
  const World& world = scope.world;
  Sol& sol = scope.world.sol;
  const auto begin_again_at = [&sol](Point spot) {
    sol.dry_spots = {spot};
    return spot;
  };

  const bool has_footing = can_stand(rules, world, sol.takeoff);
  if (has_footing) {
    Surroundings around(rules, world, sol.takeoff);
    for (const Point spot : sol.dry_spots) {
      if (around.include(spot.footing())) return begin_again_at(spot);
    }
    // He has come to a new shore, and the old one is no longer a way back.
    if (around.have_dry_ground()) return centre_of(sol.takeoff);
  }
  for (const Point spot : sol.dry_spots) {
    if (can_stand(rules, world, spot.footing())) return begin_again_at(spot);
  }
  if (has_footing) return centre_of(sol.takeoff);
  for (std::size_t i = sol.refuges.size(); i-- > 0;) {
    if (can_stand(rules, world, sol.refuges[i])) return begin_again_at(centre_of(sol.refuges[i]));
  }
  const Footing start = last_resort(rules, world);
  if (!can_stand(rules, world, start)) sol.perch = start;  // Or he would be carried back for ever.
  return begin_again_at(centre_of(start));
}

}  // namespace rephrased
