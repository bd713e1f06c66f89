#include "scene/ground/ground_figure.hpp"

#include "scene/things/water_figure.hpp"

namespace rephrased {

namespace {

Diorama diorama_for(const VisitView& visit, const ModelKit& models) {
  std::vector<Cell> footholds;
  for (const Bell& bell : visit.level()->bells) footholds.push_back(bell.cell);
  return build_diorama(visit.level()->terrain, footholds, visit.place(), models);
}

}  // namespace

GroundFigure::GroundFigure(const VisitView& visit, const ModelKit& models)
    : diorama_(diorama_for(visit, models)),
      brinks_(visit.level()->terrain),
      shallows_(visit.level()->terrain.land()) {
  std::erase_if(shallows_, [&visit](Cell cell) { return !visit.rules().level.ground[cell].marked_water; });
}

void GroundFigure::draw(const Painter& painter) const {
  Frame& frame = painter.frame;
  frame.surround = diorama_.surround;
  constexpr float longest_shadow = 6;
  for (const Slice& slice : diorama_.slices) {
    if (frame.view.may_see(
            {slice.bounds.centre, slice.bounds.radius + (slice.is_foliage ? 0 : longest_shadow)}))
      (slice.is_foliage ? frame.foliage : frame.ground).add(slice.mesh, {});
  }

  Drives drives{};
  drives[index_of(Drive::time)] = painter.seconds();
  for (const auto& [model, where, floats] : diorama_.moving) {
    const float swell = painter.seconds() * 0.9F + where[3].x;
    const glm::mat4 rocked = floats ? where * placed({0, 0.025F * std::sin(swell * 1.3F) - 0.14F, 0},
                                                     {1.5F * std::cos(swell), 0, 2.5F * std::sin(swell)})
                                    : where;
    for (const Piece& piece : painter.models[model]) {
      if (piece.shows({})) frame.ground.add(piece.mesh, {rocked * piece.driven(drives)});
    }
  }
  brinks_.draw(painter);
  for (const Cell cell : shallows_) draw_shallows(painter, cell);
}

}  // namespace rephrased
