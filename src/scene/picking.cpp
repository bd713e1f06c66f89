#include "scene/picking.hpp"

#include <limits>

#include "world/sol/space.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {
namespace {

using Over = raw::Pointer::Over;

// Keeps the nearest of all that it is shown.
class PickRay {
public:
  PickRay(glm::vec3 eye, glm::vec3 toward) : eye_(eye), way_(glm::normalize(toward - eye)) {}

  glm::vec3 at_height(float height) const { return eye_ + way_ * ((height - eye_.y) / way_.y); }
  const raw::Pointer& nearest() const { return nearest_; }
  float distance() const { return least_; }

  void meet_column(Cell cell, float half_width, float low, float high, const raw::Pointer& what) {
    const glm::vec3 side(half_width, 0, half_width);
    const glm::vec3 first = (middle_of(cell, low) - side - eye_) / way_;
    const glm::vec3 second = (middle_of(cell, high) + side - eye_) / way_;
    const glm::vec3 in = glm::min(first, second);
    const glm::vec3 out = glm::max(first, second);
    if (const float enters = std::max({in.x, in.y, in.z}); enters <= std::min({out.x, out.y, out.z}))
      meet(enters, what);
  }

  void meet_sphere(const Sphere& sphere, const raw::Pointer& what) {
    const float along = glm::dot(sphere.centre - eye_, way_);
    if (glm::distance(eye_ + way_ * along, sphere.centre) < sphere.radius) meet(along - sphere.radius, what);
  }

private:
  void meet(float distance, const raw::Pointer& what) {
    if (distance < least_) std::tie(least_, nearest_) = std::pair(distance, what);
  }

  glm::vec3 eye_;
  glm::vec3 way_;
  float least_ = std::numeric_limits<float>::max();
  raw::Pointer nearest_;
};

Cell cell_under(glm::vec3 point) {
  return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.z))};
}

raw::Pointer ground_at(const Rules& rules, Cell cell) {
  return {.over = Over::ground,
          .cell = cell,
          .height = std::max(rules.level.ground.height(cell), static_cast<int>(sea_level))};
}

void meet_all_in(const VisitView& visit, Cell cell, PickRay& ray, PickRay& veils) {
  const Rules& rules = visit.rules();
  const World& world = visit.world();
  const raw::Pointer ground = ground_at(rules, cell);
  const auto top = static_cast<float>(ground.height);
  // Solid scenery may be a mere post, and must not take the clicks that are meant for what shows behind it.
  const Patch& seen = visit.level()->terrain[cell];
  ray.meet_column(cell, 0.5F, sea_level - 1,
                  seen.cover == Cover::none ? top : static_cast<float>(seen.height), ground);
  if (floor_height(rules, world, cell) > ground.height) ray.meet_column(cell, 0.3F, top, top + 2, ground);
  if (const std::optional<Footing>& perch = world.sol.perch; perch && perch->cell == cell)
    ray.meet_column(cell, 0.5F, static_cast<float>(perch->height) - 0.1F, static_cast<float>(perch->height),
                    {.over = Over::ground, .cell = cell, .height = perch->height});
  for (const ThingId id : world.things.in_cell(cell)) {
    const Thing& thing = world.things[id];
    if (id == rules.sol || !is_in_sight(rules, world, id)) continue;
    // What he can walk through must not hide the way beyond it.
    const bool stops_him = stops_sol(thing, world.things[rules.sol]);
    const auto foot = static_cast<float>(thing.height);
    const Footing beneath{cell, surface_below(rules, world, place_of(thing)).height};
    (is_fluid(thing) && can_stand(rules, world, beneath) ? veils : ray)
        .meet_column(
            cell, stops_him && has_top(thing) ? 0.5F : 0.36F, foot,
            foot + (stops_him ? static_cast<float>(tallness(thing)) : 0.55F),
            {.over = Over::thing, .item = static_cast<int>(id), .cell = cell, .height = top_of(thing)});
  }
}

}  // namespace

raw::Pointer pick_in_level(const VisitView& visit, const View& view, std::span<const Pickable> pickables,
                           Vec2 point, Vec2 canvas) {
  const Rules& rules = visit.rules();
  PickRay ray(view.eye, view.pick(point, canvas, sea_level));
  PickRay veils = ray;  // Water that hangs in the air, and that he can walk beneath.
  constexpr int steps_a_metre = 12;
  std::optional<Cell> last;
  for (int step = (sky_height + 2) * steps_a_metre; step >= static_cast<int>(sea_level) * steps_a_metre;
       --step) {
    const Cell cell = cell_under(ray.at_height(static_cast<float>(step) / steps_a_metre));
    if (std::exchange(last, cell) != cell) meet_all_in(visit, cell, ray, veils);
  }
  for (const Pickable& pickable : pickables) {
    raw::Pointer what = ground_at(rules, pickable.cell);
    if (pickable.cut_rune >= 0) {
      what.over = Over::fixture;
      what.item = static_cast<int>(
          std::ranges::find(rules.fixtures(), Fixture{Fixture::Kind::rune, pickable.cut_rune}) -
          rules.fixtures().begin());
    }
    ray.meet_sphere(pickable.sphere, what);
  }
  raw::Pointer found = ray.nearest();
  if (veils.distance() < ray.distance()) found.through = veils.nearest().item;
  return found;
}

}  // namespace rephrased
