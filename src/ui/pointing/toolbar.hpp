// Buttons for all that keys do while Sol walks, at the foot of each side. They show while the mouse is in
// use.
#pragma once

#include "frame/easing.hpp"
#include "ui/key_caps.hpp"

namespace rephrased {

class Toolbar {
public:
  void observe(const VisitView& visit);
  std::vector<Target> draw(const Page& page, const VisitView& visit, const Labels& labels, const View& view,
                           float foot);

private:
  Ramp tools_shown_;
  Ramp words_shown_;  // These show for the number keys too.
  bool is_raised_ = false;
};

}  // namespace rephrased
