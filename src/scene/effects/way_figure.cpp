#include "scene/effects/way_figure.hpp"

#include "world/things/matter.hpp"

namespace rephrased {
namespace {

constexpr Colour barred = rgb(0xff6b5e);

void draw_dots(const Painter& painter, const Route& route, Colour colour) {
  constexpr float apart = 0.34F;
  float along = apart;
  for (const Stride& stride : route) {
    const glm::vec3 from = to_metres(stride.from);
    const glm::vec3 to = to_metres(stride.to);
    const float hop =
        stride.gait == Stride::Gait::walk && from.y == to.y ? 0 : 1.2F + std::abs(to.y - from.y);
    const float span = glm::distance(from, to) + hop / 4;
    while (along < span) {
      const float part = along / span;
      const Sketch dot = painter.facing_camera(
          painter.frame.overlay, glm::mix(from, to, part) + skyward * (hop * part * (1 - part)));
      dot.dot({}, 0.075F, {faded(painter.hue(Hue::slate), 0.45F)});
      dot.dot({}, 0.05F, {colour});
      along += apart;
    }
    along -= span;
  }
}

// The corners of its cell.
void draw_corners(const Painter& painter, glm::vec3 at, float size, Colour colour) {
  const Sketch top = Painter::lying_flat(painter.frame.overlay, at);
  for (int corner = 0; corner < 4; ++corner) {
    const Sketch turned = top.at({}, size, 90 * static_cast<float>(corner));
    for (const auto& [width, ink] :
         {std::pair(0.13F, faded(painter.hue(Hue::slate), 0.4F)), {0.07F, colour}}) {
      for (const Vec2 end : {Vec2{0.2F, 0.46F}, {0.46F, 0.2F}})
        turned.line({0.46F, 0.46F}, end, width, {ink});
    }
  }
}

}  // namespace

void WayFigure::observe(const VisitView& visit, SharedScene& /*scene*/) {
  if (has_notice(visit.notices(), Notice::Kind::ordered)) pressed_.kick(0.2F);
  if (has_notice(visit.notices(), Notice::Kind::no_way)) refused_.kick(0.2F);
  pressed_.follow(0, 0.4F, 0.6F);
  refused_.follow(0, 0.5F, 0.15F);
}

void WayFigure::draw_prospect(const Painter& painter, const Prospect& prospect) const {
  const glm::vec3 at = to_metres(prospect.order.place);
  if (prospect.way == Prospect::Way::none) {
    if (at.y == sea_level) return;  // The mouse rests on the sea most of the time.
    const Sketch cross =
        painter.facing_camera(painter.frame.overlay, at).at({refused_.at(painter.blend) * 0.4F, 0}, 0.13F);
    cross.dot({}, 1.9F, {faded(painter.hue(Hue::slate), 0.7F)});
    for (const float lean : {-0.8F, 0.8F}) cross.line({lean, -0.8F}, {-lean, 0.8F}, 0.45F, {barred});
    return;
  }
  const Colour colour = prospect.way == Prospect::Way::open ? Colour{} : painter.hue(Hue::verb);
  if (painter.visit.click_queue().left().empty()) draw_dots(painter, prospect.route, colour);
  draw_corners(painter, at, 1 - pressed_.at(painter.blend), colour);
}

void WayFigure::draw(const Painter& painter) const {
  const VisitView& visit = painter.visit;
  if (visit.in<LookMode>()) {
    const Sight sight = *visit.sight();
    const float size = 1.1F + 0.05F * std::sin(painter.seconds() * 5);
    const int height = sight.kind == Sight::Kind::thing
                           ? tallness(visit.world().things[static_cast<ThingId>(sight.index)])
                           : 0;
    for (const int up : {0, height})
      draw_corners(painter, to_metres(sight.place) + skyward * static_cast<float>(up), size, Colour{});
  }
  if (!visit.in<WalkMode>()) return;
  for (const Order& order : visit.click_queue().left())
    Painter::lying_flat(painter.frame.overlay, to_metres(order.place))
        .ring({}, 0.3F + 0.04F * std::sin(painter.seconds() * 7), 0.06F, {Colour{}});
  if (visit.prospect() != nullptr) draw_prospect(painter, *visit.prospect());
}

}  // namespace rephrased
