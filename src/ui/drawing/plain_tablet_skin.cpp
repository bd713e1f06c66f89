#include "base/hash.hpp"
#include "frame/easing.hpp"
#include "glyph/tablet_graph.hpp"
#include "ui/drawing/tablet_view.hpp"

namespace rephrased {
namespace {

// The board at one place and size. Lines stop short of the circles, so that each stroke stands apart.
struct BoardDrawing {
  Sketch sketch;
  Box box;
  float node_radius = 0;

  void draw(const Strokes& strokes, float width, Ink ink) const {
    for (const StrokeId id : ids_of(strokes)) {
      const Vec2 from = box.at(tablet_stroke(id).from);
      const Vec2 to = box.at(tablet_stroke(id).to);
      if (from == to) {
        sketch.ring(from, node_radius, width, ink);
        continue;
      }
      const Vec2 way = (to - from) * (node_radius / length(to - from));
      const auto gap = [](Vec2 end) { return end.x == 0.5F || end.y == 0.5F ? 1.6F : 0.45F; };
      sketch.line(from + way * gap(tablet_stroke(id).from), to - way * gap(tablet_stroke(id).to), width, ink);
    }
  }
};

void draw_live_board(const BoardDrawing& board, const Content& content, const TabletPicture& picture) {
  const TabletStyle& style = content.tuning.tablet_style;
  const Tablet& tablet = picture.tablet;
  const Strokes circles{0b11111};
  const Strokes chosen = Strokes{}.set(tablet.highlighted());
  board.draw(chosen, style.active_thickness + 13,
             {faded(paper, 0.85F + 0.15F * std::sin(picture.seconds * 6))});
  board.draw(chosen, style.active_thickness + 7, {style.background});
  board.draw(whole_tablet & ~circles, style.inactive_thickness, {style.inactive});
  board.draw(circles, style.inactive_thickness, {style.node});
  board.draw(picture.ghost, 30, light(content.palette[Hue::noun], 0.55F));
  board.draw(picture.ghost, style.inactive_thickness, {content.palette[Hue::noun]});

  const Colour active = picture.rejected ? content.tuning.floor.reject_colour : style.active;
  board.draw(picture.matched, 44, light(style.matched, picture.match_glow));
  board.draw(picture.matched, style.active_thickness,
             {faded(style.matched, clamp01(picture.match_glow * 2))});
  board.draw(tablet.active(), 38, light(active, 0.5F));
  board.draw(tablet.active(), style.active_thickness, {active});

  const auto middle = [&board](StrokeId id) { return board.box.at(tablet_stroke(id).midpoint()); };
  for (const Facing side : {Facing::north, Facing::east, Facing::south, Facing::west}) {
    const StrokeId next = tablet_neighbour(tablet.highlighted(), side);
    if (next != tablet.highlighted())
      board.sketch.dot(middle(next), content.tuning.tablet_geometry.destination_radius, {faded(paper, 0.5F)});
  }
  for (int i = 0; i < 14; ++i) {
    Random random(i, tablet.highlighted());
    const Vec2 flight = toward(random.around(180)) * (random.between(24, 70) * ease_out(1 - picture.spark));
    board.sketch.dot(middle(tablet.highlighted()) + flight, 4 * picture.spark,
                     {faded(style.active, picture.spark)});
  }
}

}  // namespace

void plain_tablet_skin(const Page& page, const TabletPicture& picture) {
  const TabletGeometry& geometry = page.content.tuning.tablet_geometry;
  const TabletStyle& style = page.content.tuning.tablet_style;
  const TabletLayout& layout = picture.tablet.layout();
  const Sketch popup = page.sketch.at(picture.corner);
  popup.box({-24, -32}, geometry.size + Vec2{24, 16}, 56, mist(dusk, 0.4F));
  popup.box({}, geometry.size, 18, {style.background});
  draw_live_board({popup, layout.board, geometry.node_radius}, page.content, picture);

  const Box inset{layout.preview.at({0.14F, 0.14F}), layout.preview.at({0.86F, 0.86F})};
  const BoardDrawing preview{popup, inset, geometry.node_radius * inset.size().x / layout.board.size().x};
  popup.box(layout.preview.low, layout.preview.high, 12, {blend(style.background, style.bar, 0.5F)});
  preview.draw(whole_tablet, 1.5F, {faded(style.inactive, 0.5F)});
  preview.draw(picture.parked, 4, {style.matched});

  const Texts& texts = page.content.texts;
  const Vec2 caption = picture.corner + layout.preview.at({0.5F, 0}) - Vec2{0, 28};
  const std::string& name = picture.name;
  if (picture.tablet.authoring() || picture.parked.any()) {
    page.write(picture.tablet.authoring() ? picture.tablet.authored() : name, caption,
               carved(20, style.matched));
  } else {
    page.write_wrapped(texts(name.empty() ? "tablet.first_word" : "tablet.trace", name), caption,
                       plain(17, style.bar_text), geometry.preview_size);
  }
  for (const auto& [box, label] :
       {std::pair(layout.confirm, style.bar_label), {layout.copy, "tablet.copy"}}) {
    if (!box) continue;
    popup.box(box->low, box->high, 10, {style.bar});
    page.write(texts(label), picture.corner + box->at({0.5F, 0.5F}), plain(19, style.bar_text));
  }
}

}  // namespace rephrased
