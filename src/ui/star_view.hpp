// The star view: each known word as a constellation, and all that is known of the chosen one.
#pragma once

#include "frame/easing.hpp"
#include "game/visit/visit_view.hpp"
#include "ui/page.hpp"

namespace rephrased {

class StarView {
public:
  void observe(const VisitView& visit);

  // The sky is on `page`, and the words on `large`. Returns where each star can be clicked, on `page`.
  std::vector<Target> draw(const Page& page, const Page& large, const VisitView& visit, float foot) const;

private:
  void draw_card(const Page& page, const VisitView& visit, const Box& box) const;
  float strokes_drawn() const;

  Ramp shown_;
  int age_ = 0;  // Since the chosen star was.
};

}  // namespace rephrased
