#include "game/modes/hopping.hpp"

namespace rephrased {
namespace {

// The nearest that lies that way on screen, counting a distance to the side double.
int nearest_that_way(std::span<const Cell> cells, int from, Vec2 way, float heading) {
  std::optional<std::pair<float, int>> best;
  for (int i = 0; i < std::ssize(cells); ++i) {
    const Cell away = cells[i] - cells[from];
    const Vec2 on_screen =
        turned_clockwise({static_cast<float>(away.x), static_cast<float>(-away.y)}, -heading);
    const float along = away == Cell{} && i > from ? 0.1F : dot(on_screen, way);
    const float cost = along + 2 * std::abs(dot(on_screen, {way.y, -way.x}));
    if (along > 0.01F && (!best || cost < best->first)) best = {cost, i};
  }
  return best ? best->second : from;
}

}  // namespace

int Hopping::tick(std::span<const Cell> cells, int from, const Controls& controls,
                  std::optional<Action> action, float heading) {
  for (const std::optional<Action> move : {navigation_.update(controls), action}) {
    if (const auto side = move ? place_in_run(*move, Action::up, 4) : std::nullopt)
      from = nearest_that_way(cells, from, toward(90 * static_cast<float>(*side)), heading);
  }
  return from;
}

}  // namespace rephrased
