// The tablet's popup. What it shows is worked out here, and a skin decides how that looks.
#pragma once

#include <functional>

#include "game/visit/visit_view.hpp"
#include "ui/page.hpp"

namespace rephrased {

struct TabletPicture {
  const Tablet& tablet;
  Vec2 corner;           // Of the popup, on the canvas.
  Strokes ghost;         // To trace.
  Strokes parked;        // For the preview.
  Strokes matched;       // Just recognised, and fading.
  std::string name;      // Of the parked word, or else the ghost's.
  float match_glow = 0;  // Falls from 1.
  float spark = 0;       // Likewise, from the last stroke switched.
  bool rejected = false;
  float seconds = 0;
};

using TabletSkin = std::function<void(const Page&, const TabletPicture&)>;

// Needs no art: board, strokes, sparks and buttons, in the colours of the tuning.
void plain_tablet_skin(const Page& page, const TabletPicture& picture);

class TabletView {
public:
  TabletSkin skin = plain_tablet_skin;

  void observe(const VisitView& visit);
  void draw(const Page& page, const VisitView& visit, float seconds) const;

private:
  Strokes matched_;
  float match_glow_ = 0;
  float spark_ = 0;
  int reject_ticks_ = 0;
};

}  // namespace rephrased
