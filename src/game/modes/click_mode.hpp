// Click mode while it is open: runes, stones and slots are picked in order, for Sol to go and use.
#pragma once

#include "game/modes/hopping.hpp"
#include "game/modes/mode.hpp"
#include "world/world.hpp"

namespace rephrased {

inline constexpr std::size_t most_clicks = 12;

class ClickMode {
public:
  // It offers only what Sol could walk to and back from, and stays shut if that is nothing.
  static void open(ModeContext& context);

  struct Target {
    Fixture fixture;
    Footing place;
  };
  const std::vector<Target>& targets() const { return targets_; }
  int pointed() const { return pointed_; }
  const std::vector<Fixture>& picks() const { return picks_; }

  static std::string_view name() { return "click"; }
  static Layers layers(const VisitView& /*visit*/) { return {Layer::base, Layer::clicking}; }
  static bool shows_cursor(const VisitView& /*visit*/) { return true; }
  Prompts prompts(const VisitView& visit) const;
  void tick(ModeContext& context);

private:
  ClickMode(const Rules& rules, const World& world);

  std::vector<Target> targets_;
  int pointed_ = 0;
  std::vector<Fixture> picks_;
  Hopping hopping_;
};

}  // namespace rephrased
