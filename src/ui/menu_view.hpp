// Draws the menus: a panel of rows that scrolls to keep its focus in view, and the credits.
#pragma once

#include "frame/frame.hpp"
#include "game/visit/visit_view.hpp"
#include "input/labels.hpp"
#include "ui/page.hpp"

namespace rephrased {

class MenuView {
public:
  // It stays above `foot`. Returns where each row that shows can be clicked.
  std::vector<Target> draw(const Page& page, const VisitView& visit, const Labels& labels, float foot,
                           const Frame& frame);

private:
  void scroll(int focus, int count, int fitting, float seconds);

  int first_ = 0;
  float scrolled_at_ = 0;
};

}  // namespace rephrased
