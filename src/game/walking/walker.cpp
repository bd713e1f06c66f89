#include "game/walking/walker.hpp"

#include "base/integers.hpp"
#include "base/ticks.hpp"

namespace rephrased {
namespace {

constexpr std::size_t most_wishes = 3;
constexpr int longest_stride = to_ticks(3);

// Up the screen, with a length of at most 1.
Vec2 wanted_way(const Controls& controls) {
  Vec2 keys;
  for (int side = 0; side < 4; ++side) {
    const Cell step = four_sides[side];
    if (controls.held(Action::walk_up + side))
      keys = keys + Vec2{static_cast<float>(step.x), static_cast<float>(-step.y)};
  }
  if (keys != Vec2{}) return keys * (1 / length(keys));

  const Vec2 stick = controls.axis(Action::walk);
  const float tilt = length(stick);
  if (tilt <= stick_released) return {};
  return stick * (std::min((tilt - stick_released) / (1 - stick_released), 1.0F) / tilt);
}

int to_millimetres(float metres) {
  return static_cast<int>(std::lround(metres * metre));
}

}  // namespace

Vec2 stick_for(Heading heading, float camera_heading) {
  const Vec2 way = Vec2{static_cast<float>(heading.x), static_cast<float>(-heading.y)} * (1.0F / metre);
  const float speed = length(way);
  if (speed == 0) return {};
  return turned_clockwise(way, -camera_heading) * ((stick_released + speed * (1 - stick_released)) / speed);
}

Intent Walker::tick(const Rules& rules, const World& world, const Controls& controls,
                    std::optional<Action> action, float heading, Assists::Switches on) {
  const Vec2 way = turned_clockwise(wanted_way(controls), heading);
  const Intent free{.move = {to_millimetres(way.x), -to_millimetres(way.y)}, .jump = action == Action::jump};
  if (free.move != Heading{} || world.watching || world.sol.carry) {
    wishes_.clear();
    stride_.reset();
  } else if (action && wishes_.size() < most_wishes) {
    if (const auto side = place_in_run(*action, Action::step_up, 4)) {
      // Under an isometric camera, up is the way that runs up and to the left.
      const int quarter = floor_div(static_cast<int>(std::lround(heading)) + 44, 90);
      wishes_.push_back({four_sides[wrap(*side + quarter, 4)]});
    } else if (free.jump && controls.layers().has(Layer::single_walk)) {
      const Vec2 facing{static_cast<float>(world.sol.facing.x), static_cast<float>(-world.sol.facing.y)};
      wishes_.push_back({four_sides[nearest_direction(facing, 4)], true});
    }
  }
  if (stride_ || !wishes_.empty()) return take_steps(rules, world);
  if (!controls.is_walking_direct()) return assists_.tick(rules, world, free, on);
  assists_ = {};
  return free;
}

Intent Walker::take_steps(const Rules& rules, const World& world) {
  const Sol& sol = world.sol;
  if (stride_ && (has_arrived(sol, stride_->to) || ++stride_ticks_ > longest_stride)) stride_.reset();
  if (stride_) return steer(sol, *stride_);
  if (wishes_.empty() || !sol.grounded) return {};

  const Wish wish = wishes_.front();
  wishes_.pop_front();
  const Footing here = sol.at.footing();
  if (!wish.leap) stride_ = step_toward(rules, world, here, wish.side);
  if (!stride_) stride_ = leap_toward(rules, world, here, wish.side);
  stride_ticks_ = 0;
  // With nowhere to go he only turns that way, or jumps on the spot.
  return stride_ ? steer(sol, *stride_) : Intent{.move = {wish.side.x, wish.side.y}, .jump = wish.leap};
}

}  // namespace rephrased
