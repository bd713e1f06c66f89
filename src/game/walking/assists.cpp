#include "game/walking/assists.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/ticks.hpp"
#include "world/sol/motion.hpp"
#include "world/sol/space.hpp"

namespace rephrased {
namespace {

constexpr int moment_of_push = to_ticks(0.45);
constexpr int longest_own_stride = to_ticks(2);
constexpr int stride_reach = 310;  // Millimetres from the step or the edge.
constexpr int sliding_speed = run_speed * 45 / 100;

// In thousandths.
int cosine_between(Heading a, Heading b) {
  const std::int64_t lengths = std::int64_t{length_of(a.x, a.y)} * length_of(b.x, b.y);
  return lengths == 0
             ? 0
             : static_cast<int>((std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y) * 1000 / lengths);
}

bool has_landed(const Sol& sol, const Stride& stride) {
  return sol.grounded && sol.at.footing() == stride.to;
}

// From just where he is, and at the speed that he has.
bool would_land(const Rules& rules, World world, const Stride& stride) {
  Events unseen;
  for (int tick = 0; tick < longest_own_stride && !world.sol.carry; ++tick) {
    move_sol({rules, world, unseen}, steer(world.sol, stride));
    if (has_landed(world.sol, stride)) return true;
  }
  return false;
}

// A climb, a leap or a drop: whatever plain walking would not do.
std::optional<Stride> own_stride_toward(const Rules& rules, const World& world, Cell side) {
  const std::optional<Stride> step = step_toward(rules, world, world.sol.passing, side);
  if (step && step->gait == Stride::Gait::climb) return step;
  if (step && can_retrace(rules, world, *step)) return std::nullopt;
  const std::optional<Stride> leap = leap_toward(rules, world, world.sol.passing, side);
  return leap && (!step || leap->to.height > step->to.height) ? leap : step;
}

int room_toward(const Sol& sol, Cell side) {
  const Point middle = centre_of(sol.passing);
  return metre / 2 - (sol.at.x - middle.x) * side.x - (sol.at.y - middle.y) * side.y;
}

bool has_way_on(const Rules& rules, const World& world, Footing from, Cell side) {
  return std::ranges::any_of(std::array{step_toward, leap_toward}, [&](auto take) {
    const std::optional<Stride> stride = take(rules, world, from, side);
    return stride && can_retrace(rules, world, *stride);
  });
}

// Heights make it hard to see which row he is in. If he only just misses a door or a bridge, he steps aside
// to it.
Heading round_the_corner(const Rules& rules, const World& world, Heading push) {
  constexpr int squarely = 900;
  constexpr int just_missed = 400;
  const Footing here = world.sol.passing;
  for (const Cell side : four_sides) {
    if (room_toward(world.sol, side) > stride_reach ||
        cosine_between(push, {side.x * metre, side.y * metre}) < squarely ||
        step_toward(rules, world, here, side) || leap_toward(rules, world, here, side))
      continue;
    for (const Cell aside : {Cell{side.y, side.x}, Cell{-side.y, -side.x}}) {
      const Footing beside{here.cell + aside, here.height};
      if (room_toward(world.sol, aside) < just_missed && can_stand(rules, world, beside) &&
          has_way_on(rules, world, beside, side))
        return {(aside.x + side.x) * metre * 7 / 10, (aside.y + side.y) * metre * 7 / 10};
    }
  }
  return push;
}

}  // namespace

std::optional<Heading> Assists::begin_stride(const Rules& rules, const World& world, Heading push) {
  constexpr int within_45_degrees = 690;  // And a degree more, for a single key under the usual camera.
  const Sol& sol = world.sol;
  std::optional<Heading> waiting;
  for (const Cell side : four_sides) {
    const Heading way{side.x * metre, side.y * metre};
    if (room_toward(sol, side) > stride_reach || cosine_between(push, way) < within_45_degrees) continue;
    const std::optional<Stride> stride = own_stride_toward(rules, world, side);
    if (!stride) continue;
    const bool is_plain =
        stride->gait == Stride::Gait::climb || (!sliding_ && can_retrace(rules, world, *stride));
    if (!is_plain && sliding_ && std::abs(sol.velocity.x * side.y + sol.velocity.y * side.x) > sliding_speed)
      continue;
    if ((is_plain || pushed_ticks_ >= moment_of_push) && would_land(rules, world, *stride)) {
      stride_ = stride;
      stride_ticks_ = 0;
      return std::nullopt;
    }
    if (!is_plain) waiting = way;
  }
  return waiting;
}

Intent Assists::tick(const Rules& rules, const World& world, Intent asked, Switches on) {
  constexpr int same_push = 900;
  const Sol& sol = world.sol;
  if (world.watching || sol.carry) *this = {};
  if (stride_ && (has_landed(sol, *stride_) || ++stride_ticks_ > longest_own_stride)) *this = {};
  if (stride_) return steer(sol, *stride_);

  is_teetering_ = false;
  has_jumped_ = asked.jump || (has_jumped_ && (!sol.grounded || sol.jump_wish > 0));
  if (sliding_ && cosine_between(*sliding_, asked.move) < same_push) sliding_.reset();
  const bool is_walking = !has_jumped_ && asked.move != Heading{} && !world.watching && !sol.carry;
  const std::optional<Heading> waiting =
      is_walking && on.auto_steps && sol.grounded ? begin_stride(rules, world, asked.move) : std::nullopt;
  pushed_ticks_ = waiting ? pushed_ticks_ + 1 : 0;
  if (stride_) return steer(sol, *stride_);
  if (!is_walking) return asked;

  EnumSet<Verge> verges;
  verges.set(Verge::brink, on.guarded_edges || waiting);
  verges.set(Verge::drop, on.auto_steps);
  const Heading wanted =
      on.auto_steps && sol.grounded ? round_the_corner(rules, world, asked.move) : asked.move;
  const GuardedPush push = keep_from(verges, rules, world, waiting.value_or(wanted));
  const bool is_stopped = length_of(push.move.x, push.move.y) < metre / 5;
  is_teetering_ = push.is_held && is_stopped;
  if (!waiting)
    sliding_ = push.is_held && (sliding_ || !is_stopped) ? std::optional(sliding_.value_or(asked.move))
                                                         : std::nullopt;
  // Too little to move him, but it keeps him facing that way.
  constexpr int only_facing = 100;
  return {.move = length_of(push.move.x, push.move.y) < metre / 30
                      ? Heading{asked.move.x / only_facing, asked.move.y / only_facing}
                      : push.move};
}

}  // namespace rephrased
