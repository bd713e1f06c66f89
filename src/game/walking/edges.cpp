#include "game/walking/edges.hpp"

#include <algorithm>

#include "world/sol/space.hpp"

namespace rephrased {
namespace {

// Millimetres. He stops that far from an edge, and slows over a stretch that is enough even in haste or in
// the air.
constexpr int edge_margin = 170;
constexpr int slowing_stretch = 380;

std::optional<Verge> verge_toward(const Rules& rules, const World& world, Cell side) {
  const Footing from = world.sol.passing;
  const Cell cell = from.cell + side;
  // As he steps down he is still high enough to go over what will be a wall.
  for (int height = from.height; height <= std::max(from.height, world.sol.takeoff.height); ++height) {
    if (is_clear(rules, world, cell, height, height + 1) &&
        !surface_below(rules, world, {cell, height}).bears())
      return Verge::brink;
  }
  if (side.x != 0 && side.y != 0) {
    const bool is_open = is_clear(rules, world, cell, from.height, from.height + 1);
    return is_open && surface_below(rules, world, {cell, from.height}).height < from.height - 1
               ? std::optional(Verge::drop)
               : std::nullopt;
  }
  const std::optional<Stride> step = step_toward(rules, world, from, side);
  return step && !can_retrace(rules, world, *step) ? std::optional(Verge::drop) : std::nullopt;
}

void hold_back(GuardedPush& push, Point at, Cell cell) {
  const int dx = std::clamp(at.x, cell.x * metre, cell.x * metre + metre - 1) - at.x;
  const int dy = std::clamp(at.y, cell.y * metre, cell.y * metre + metre - 1) - at.y;
  const int distance = length_of(dx, dy);
  const int allowed = std::max(distance - edge_margin, 0) * metre / slowing_stretch;
  const int excess = (push.move.x * dx + push.move.y * dy) / distance - allowed;
  if (excess <= 0) return;
  push.move.x -= dx * excess / distance;
  push.move.y -= dy * excess / distance;
  push.is_held = push.is_held || allowed < metre / 8;
}

}  // namespace

bool can_retrace(const Rules& rules, const World& world, const Stride& stride) {
  const Cell span = stride.from.cell - stride.to.cell;
  const std::optional<Stride> back = stride.gait == Stride::Gait::leap
                                         ? leap_toward(rules, world, stride.to, {span.x / 2, span.y / 2})
                                         : step_toward(rules, world, stride.to, span);
  return back && back->to == stride.from;
}

GuardedPush keep_from(EnumSet<Verge> verges, const Rules& rules, const World& world, Heading push) {
  const Sol& sol = world.sol;
  GuardedPush guarded{push};
  if (sol.passing.cell != sol.at.cell() || !can_stand(rules, world, sol.passing)) return guarded;
  const auto is_guarded = [&](Cell side) {
    const std::optional<Verge> verge = verge_toward(rules, world, side);
    return verge && verges.has(*verge);
  };
  std::array<bool, 4> sides{};
  std::ranges::transform(four_sides, sides.begin(), is_guarded);
  // A corner that is part of a straight edge would only trip him.
  for (std::size_t i = 0; i < 4; ++i) {
    const Cell corner = four_sides[i] + four_sides[(i + 1) % 4];
    if (!sides[i] && !sides[(i + 1) % 4] && is_guarded(corner))
      hold_back(guarded, sol.at, sol.passing.cell + corner);
  }
  for (std::size_t i = 0; i < 4; ++i) {
    if (sides[i]) hold_back(guarded, sol.at, sol.passing.cell + four_sides[i]);
  }
  return guarded;
}

}  // namespace rephrased
