// The words of a memory, under its tableau.
#pragma once

#include "frame/easing.hpp"
#include "game/visit/visit_view.hpp"
#include "ui/page.hpp"

namespace rephrased {

class MemoryLines {
public:
  void observe(const VisitView& visit);
  void draw(const Page& page, float foot) const;

  bool is_showing() const { return level_ != nullptr; }

private:
  SharedLevel level_;  // Kept while it fades.
  int age_ = 0;
  Ramp shown_;
};

}  // namespace rephrased
