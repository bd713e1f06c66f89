#include "bot/mouse.hpp"

#include "world/things/matter.hpp"

namespace rephrased {
namespace {

MouseScreen& screen_of(const BotInput& input) {
  if (input.screen == nullptr) throw Stuck("there is no picture here for the mouse to move over");
  return *input.screen;
}

// The goal is asked for at each tick, since the camera may be moving.
bool glide(BotInput& input, const std::function<std::optional<Vec2>()>& goal) {
  for (int left = to_ticks(0.1); left > 0; --left) {
    const std::optional<Vec2> to = goal();
    if (!to) return false;
    input.mouse = mix(input.mouse.value_or(Vec2{0.5F, 0.5F}), *to, 1 / static_cast<float>(left));
    input.feed(screen_of(input).pointer_at(*input.mouse));
    input.wait();
  }
  return true;
}

}  // namespace

void move_mouse(BotInput& input, Vec2 pixel) {
  const Pixels size = screen_of(input).size();
  const Vec2 to{pixel.x / static_cast<float>(size.width), 1 - pixel.y / static_cast<float>(size.height)};
  if (to.x > 1 || to.y < 0)
    throw Stuck(fmt::format("that is outside the picture, which is {} by {}", size.width, size.height));
  glide(input, [to] { return to; });
}

bool move_mouse_over(BotInput& input, const raw::Pointer& wanted) {
  return glide(input, [&] { return screen_of(input).find(wanted); });
}

raw::Pointer top_of_cell(const Rules& rules, const World& world, Cell cell) {
  int height = std::max(rules.level.ground.height(cell), static_cast<int>(sea_level));
  for (const ThingId id : world.things.in_cell(cell)) {
    const Thing& thing = world.things[id];
    if (id != rules.sol && has_top(thing) && is_in_sight(rules, world, id) &&
        stops_sol(thing, world.things[rules.sol]))
      height = std::max(height, top_of(thing));
  }
  return {.over = raw::Pointer::Over::ground, .cell = cell, .height = height};
}

}  // namespace rephrased
