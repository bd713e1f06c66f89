// A level's memory, and on winning it the runes found there and the sentences used. It never stops Sol
// walking.
#pragma once

#include "frame/easing.hpp"
#include "game/visit/visit_view.hpp"
#include "ui/page.hpp"

namespace rephrased {

class Scorecard {
public:
  // `is_crowded`: a sentence is showing, and comes first.
  void observe(const VisitView& visit, bool is_crowded);
  void draw(const Page& page, const VisitView& visit, float foot) const;

  bool is_showing() const { return level_ != nullptr; }

private:
  void draw_score(const Page& page, const VisitView& visit, Vec2 at, float widest) const;

  SharedLevel level_;  // Kept while it fades.
  std::vector<std::string> memory_;
  bool has_score_ = false;
  int age_ = 0;
  Ramp shown_;
};

}  // namespace rephrased
