#include "glyph/fan.hpp"

#include <algorithm>

#include "base/integers.hpp"

namespace rephrased {
namespace {

constexpr int per_degree = 100;
constexpr int circle = 360 * per_degree;
constexpr int hold_margin = 10 * per_degree;

int to_fine(float degrees) {
  return wrap(static_cast<int>(std::lround(degrees * per_degree)), circle);
}

int apart(int a, int b) {
  return std::abs(wrap(a - b + circle / 2, circle) - circle / 2);
}

}  // namespace

Fan::Fan(Socket socket, int turn) {
  for (const StrokeId id : ids_of(strokes_at(turn))) {
    if (!floor_stroke(id).touches(socket)) continue;
    ways_.push_back({to_fine(bearing_of(point_along(id, socket, 0.25F) - position_of(socket))), id});
  }
  std::ranges::sort(ways_, {}, [](Way way) { return std::pair(way.bearing, way.stroke); });

  for (int i = 0; i < size(); ++i) first_centre_ += ways_[i].bearing - circle * i / size();
  first_centre_ /= size();
}

int Fan::index_of(StrokeId stroke) const {
  return static_cast<int>(std::ranges::find(ways_, stroke, &Way::stroke) - ways_.begin());
}

float Fan::bearing(int index) const {
  return static_cast<float>(ways_[index].bearing) / per_degree;
}

float Fan::wedge_centre(int index) const {
  return static_cast<float>(first_centre_) / per_degree + wedge_width() * static_cast<float>(index);
}

int Fan::upmost() const {
  // Of two that tie, the right-hand one has the smaller bearing and so comes first.
  return static_cast<int>(std::ranges::min_element(ways_, {}, [](Way way) { return apart(way.bearing, 0); }) -
                          ways_.begin());
}

int Fan::wedge_at(float stick_bearing) const {
  return wrap((to_fine(stick_bearing) - first_centre_) * size() + circle / 2, circle * size()) / circle;
}

int Fan::aim(int selected, float stick_bearing) const {
  const int off_centre = apart(to_fine(stick_bearing), to_fine(wedge_centre(selected)));
  return off_centre < circle / size() / 2 + hold_margin ? selected : wedge_at(stick_bearing);
}

}  // namespace rephrased
