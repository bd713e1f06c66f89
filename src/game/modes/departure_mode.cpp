#include "game/modes/departure_mode.hpp"

#include "game/modes/mode_context.hpp"

namespace rephrased {

void DepartureMode::tick(ModeContext& context) {
  context.closes = --ticks_left_ == 0;
  if (context.closes) context.trip = trip_;
}

}  // namespace rephrased
