// Every mode.
#pragma once

#include <variant>

#include "game/modes/click_mode.hpp"
#include "game/modes/departure_mode.hpp"
#include "game/modes/drawing_mode.hpp"
#include "game/modes/look_mode.hpp"
#include "game/modes/menu_mode.hpp"
#include "game/modes/orbital_mode.hpp"
#include "game/modes/star_mode.hpp"
#include "game/modes/walk_mode.hpp"

namespace rephrased {

template <ModeLike... Each>
using OneOfModes = std::variant<Each...>;

using Mode =
    OneOfModes<WalkMode, DrawingMode, OrbitalMode, ClickMode, LookMode, StarMode, MenuMode, DepartureMode>;

}  // namespace rephrased
