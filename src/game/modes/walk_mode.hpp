// Sol on his feet. Every other mode opens from here.
#pragma once

#include "game/modes/mode.hpp"

namespace rephrased {

struct WalkMode {
  static std::string_view name() { return "walk"; }
  static Layers layers(const VisitView& visit);
  static bool shows_cursor(const VisitView& visit);
  static Prompts prompts(const VisitView& visit) { return walking_prompts(visit); }
  static void tick(ModeContext& context);
};

}  // namespace rephrased
