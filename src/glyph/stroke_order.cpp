#include "glyph/stroke_order.hpp"

#include <limits>

#include "base/enums.hpp"

namespace rephrased {

std::vector<Ride> order_strokes(const Strokes& glyph, Socket start) {
  struct Choice {
    int cost = 0;
    Ride ride;
    std::size_t left = 0;
  };
  const std::vector<StrokeId> ids = ids_of(glyph);

  // best[left][socket]: what to ride next from a socket, where the bits of `left` are the strokes to go.
  std::vector<std::array<Choice, socket_names.size()>> best(std::size_t{1} << ids.size());
  for (std::size_t left = 1; left < best.size(); ++left) {
    best[left].fill({std::numeric_limits<int>::max()});
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const std::size_t rest = left & ~(std::size_t{1} << i);
      if (rest == left) continue;
      const Stroke stroke = floor_stroke(ids[i]);
      for (const Socket from : {stroke.first, stroke.second}) {
        const int onward = best[rest][index_of(stroke.other_end(from))].cost;
        for (std::size_t socket = 0; socket < socket_names.size(); ++socket) {
          // A move costs a key for each step across the grid, and more for breaking the flow.
          const Cell away = grid_of(from) - grid_of(static_cast<Socket>(socket));
          const int cost = onward + (away == Cell{} ? 0 : 8 + std::abs(away.x) + std::abs(away.y));
          if (cost < best[left][socket].cost) best[left][socket] = {cost, {ids[i], from}, rest};
        }
      }
    }
  }

  std::vector<Ride> order;
  for (std::size_t left = best.size() - 1; left != 0;) {
    const Choice& choice = best[left][index_of(start)];
    order.push_back(choice.ride);
    start = choice.ride.to();
    left = choice.left;
  }
  return order;
}

}  // namespace rephrased
