// Stepping through what there is to look at, for those with no mouse. The world stands still.
#pragma once

#include "game/looking/sights.hpp"
#include "game/modes/hopping.hpp"
#include "game/modes/mode.hpp"

namespace rephrased {

class LookMode {
public:
  static void open(ModeContext& context);

  const Sight& sight() const { return sights_[index_]; }

  static std::string_view name() { return "look"; }
  static Layers layers(const VisitView& /*visit*/) { return {Layer::base, Layer::looking}; }
  static bool shows_cursor(const VisitView& visit);
  static Prompts prompts(const VisitView& visit);
  void tick(ModeContext& context);

private:
  explicit LookMode(const VisitView& visit);

  std::vector<Sight> sights_;
  std::vector<Cell> cells_;  // Of each.
  int index_ = 0;
  Hopping hopping_;
};

}  // namespace rephrased
