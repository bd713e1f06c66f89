// The tablet's size, place and colours. Lengths are pixels of a screen 800 high, with y up.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/colour.hpp"
#include "base/plane.hpp"

namespace rephrased {

struct TabletGeometry {
  Vec2 size{700, 560};
  Vec2 anchor{0.5F, 0.5F};     // The point of the screen, from 0 to 1, that the popup is pinned to.
  Vec2 alignment{0.5F, 0.5F};  // The point of the popup that is pinned there.
  float padding = 56;
  float node_radius = 22;
  float hit_tolerance = 16;
  float destination_radius = 9;  // Of the dots that mark where the highlight can go next.
  float preview_size = 170;
  float preview_gap = 24;
  float bar_height = 44;
  float bar_gap = 16;
  bool confirm_button = true;
  bool copy_button = true;  // Shown only in authoring mode.
};

struct TabletStyle {
  float inactive_thickness = 4;
  float active_thickness = 11;
  Colour background = rgb(0x1d2140);
  Colour node = rgb(0x8f98c9);
  Colour inactive = rgb(0x6b74a8);
  Colour active = rgb(0xffd37a);
  Colour matched = rgb(0x8ff0d0);
  Colour bar = rgb(0x39406e);
  Colour bar_text = rgb(0xfff6e6);
  std::string bar_label = "tablet.confirm";  // A key of the game's text.
};

// What fails WCAG contrast (3:1 for strokes, 4.5:1 for text) or is not opaque, by its name above.
std::vector<std::string> illegible_colours(const TabletStyle& style);

struct Box {
  Vec2 low;
  Vec2 high;

  Vec2 size() const { return high - low; }
  Vec2 at(Vec2 fraction) const { return low + Vec2{size().x * fraction.x, size().y * fraction.y}; }
  bool holds(Vec2 p) const { return p.x >= low.x && p.y >= low.y && p.x <= high.x && p.y <= high.y; }
};

// Where the popup's lower left corner is, on a screen of that size.
Vec2 popup_corner(const TabletGeometry& geometry, Vec2 screen);

// The parts of the popup, measured from that corner.
struct TabletLayout {
  Box board;
  Box preview;
  std::optional<Box> confirm;
  std::optional<Box> copy;
};

TabletLayout lay_out_tablet(const TabletGeometry& geometry, bool authoring);

}  // namespace rephrased
