// What is said of whatever the player points at: a card in the corner, and by the pointer what a click would
// do.
#pragma once

#include "frame/easing.hpp"
#include "frame/frame.hpp"
#include "game/looking/description.hpp"
#include "ui/key_caps.hpp"

namespace rephrased {

class SightCard {
public:
  void observe(const VisitView& visit);
  void draw(const Page& page, const VisitView& visit, const Labels& labels, const View& view) const;

private:
  void draw_card(const Page& page, const VisitView& visit) const;

  Description description_;  // Kept while it fades.
  Ramp shown_;
  std::uint64_t occasion_ = 0;
  int dwelt_ = 0;  // Ticks for which the prospect has stayed the same.
};

}  // namespace rephrased
