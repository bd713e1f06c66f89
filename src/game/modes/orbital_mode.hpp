// The orbital while it is opened, to say a stored word.
#pragma once

#include "game/modes/chooser.hpp"
#include "game/modes/mode.hpp"

namespace rephrased {

class OrbitalMode {
public:
  static void open(ModeContext& context);

  const Chooser& chooser() const { return chooser_; }

  static std::string_view name() { return "orbital"; }
  static Layers layers(const VisitView& visit);
  static bool shows_cursor(const VisitView& visit);
  Prompts prompts(const VisitView& visit) const;
  void tick(ModeContext& context);

private:
  explicit OrbitalMode(Chooser chooser) : chooser_(std::move(chooser)) {}

  Chooser chooser_;
};

}  // namespace rephrased
