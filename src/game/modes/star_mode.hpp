// The palace's star view, where each known word is a constellation.
#pragma once

#include "game/modes/chooser.hpp"
#include "game/modes/mode.hpp"

namespace rephrased {

class StarMode {
public:
  static void open(ModeContext& context);

  const Chooser& chooser() const { return chooser_; }

  static std::string_view name() { return "stars"; }
  static Layers layers(const VisitView& /*visit*/) { return {Layer::base, Layer::palace, Layer::stars}; }
  static bool shows_cursor(const VisitView& /*visit*/) { return true; }
  static Prompts prompts(const VisitView& visit);
  void tick(ModeContext& context);

private:
  explicit StarMode(Chooser chooser) : chooser_(std::move(chooser)) {}

  Chooser chooser_;
};

}  // namespace rephrased
