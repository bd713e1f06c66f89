// On winning: the runes found there and the sentences used, in a corner. It waits until a memory has had the
// screen.
#pragma once

#include "frame/easing.hpp"
#include "game/visit/visit_view.hpp"
#include "ui/page.hpp"

namespace rephrased {

class Scorecard {
public:
  void observe(const VisitView& visit);
  void draw(const Page& page, const VisitView& visit) const;

  bool is_showing() const { return shown_.now() > 0; }

private:
  Ramp shown_;
};

}  // namespace rephrased
