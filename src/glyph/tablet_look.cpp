#include "glyph/tablet_look.hpp"

#include <algorithm>

namespace rephrased {

std::vector<std::string> illegible_colours(const TabletStyle& style) {
  constexpr double stroke_ratio = 3;
  constexpr double text_ratio = 4.5;
  std::vector<std::string> failed;
  const auto require = [&failed](const char* name, Colour colour, Colour behind, double ratio) {
    if (colour.a != 255 || behind.a != 255 || contrast_ratio(colour, behind) < ratio)
      failed.emplace_back(name);
  };
  require("node", style.node, style.background, stroke_ratio);
  require("inactive", style.inactive, style.background, stroke_ratio);
  require("active", style.active, style.background, stroke_ratio);
  require("matched", style.matched, style.background, stroke_ratio);
  require("bar_text", style.bar_text, style.bar, text_ratio);
  return failed;
}

Vec2 popup_corner(const TabletGeometry& geometry, Vec2 screen) {
  return Box{{}, screen}.at(geometry.anchor) - Box{{}, geometry.size}.at(geometry.alignment);
}

TabletLayout lay_out_tablet(const TabletGeometry& geometry, bool authoring) {
  const TabletGeometry& g = geometry;
  const float below = g.confirm_button ? g.bar_height + g.bar_gap : 0;
  const Vec2 room = g.size - Vec2{g.preview_size + 2 * g.preview_gap, below};
  const float side = std::max(std::min(room.x, room.y) - 2 * g.padding, 1.0F);
  const Vec2 low = Vec2{0, below} + (room - Vec2{side, side}) * 0.5F;

  TabletLayout layout{.board = {low, low + Vec2{side, side}}};
  const float column = room.x + g.preview_gap;
  layout.preview = {{column, layout.board.high.y - g.preview_size},
                    {column + g.preview_size, layout.board.high.y}};
  const float bar_top = g.bar_gap + g.bar_height;
  if (g.confirm_button) layout.confirm = Box{{low.x, g.bar_gap}, {layout.board.high.x, bar_top}};
  if (g.copy_button && authoring) layout.copy = Box{{column, g.bar_gap}, {column + g.preview_size, bar_top}};
  return layout;
}

}  // namespace rephrased
