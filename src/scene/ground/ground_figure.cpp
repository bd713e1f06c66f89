#include "scene/ground/ground_figure.hpp"

#include "scene/things/water_figure.hpp"

namespace rephrased {

GroundFigure::GroundFigure(const VisitView& visit, const Diorama& diorama)
    : diorama_(diorama), brinks_(visit.level()->terrain), shallows_(visit.level()->terrain.land()) {
  std::erase_if(shallows_, [&visit](Cell cell) { return !visit.rules().level.ground[cell].marked_water; });
}

void GroundFigure::draw(const Painter& painter) const {
  Frame& frame = painter.frame;
  frame.surround = diorama_.surround;
  if (painter.visit.level()->is_region) {
    // The river goes on past its ends, so haze gathers only beyond its banks.
    constexpr float beyond = 80;
    frame.surround.level_low.x = frame.view.focus.x - beyond;
    frame.surround.level_size.x = 2 * beyond;
  }
  constexpr float longest_shadow = 6;
  for (const Slice& slice : diorama_.slices) {
    if (frame.view.may_see(
            {slice.bounds.centre, slice.bounds.radius + (slice.is_foliage ? 0 : longest_shadow)}))
      (slice.is_foliage ? frame.foliage : frame.ground).add(slice.mesh, {});
  }
  brinks_.draw(painter);
  for (const Cell cell : shallows_) draw_shallows(painter, cell);
}

}  // namespace rephrased
