// The numbers that a designer may change without touching code. Lengths are metres unless stated.
#pragma once

#include "content/toml/document.hpp"
#include "glyph/tablet_look.hpp"
#include "input/input_mode.hpp"
#include "world/rules.hpp"

namespace rephrased {

struct Tuning {
  ReturnTuning safety;
  RestorePolicy after_drawing;

  struct Floor {
    float radius = 2.5F;
    float retreat_rate = 0.5F;
    int blend_ticks = 30;  // The sphere's growth, and the camera's blend each way.
    Colour reject_colour = rgb(0xff6b5e);
    Vec2 framing{0.4F, 0.5F};  // Where its centre is on screen.
    float fill = 0.66F;        // Its diameter, as a part of the screen's height.
    float letter_offset = 0.42F;
    float letter_height = 0.2F;
    float letter_size = 30;  // Canvas units.
  } floor;

  struct Orbital {
    float bearing = 45;
    float distance = 0.4F;  // Floor radii past the edge.
    float height = 1;
    int idle_ticks = 240;
  } orbital;

  struct Overhead {
    float height = 1.95F;
    float separation = 0.85F;
    float size = 0.75F;
  } overhead;

  TabletGeometry tablet_geometry;
  TabletStyle tablet_style;
};

// A key that is absent keeps the value above.
Tuning read_tuning(const Value& root);

}  // namespace rephrased
