// What the player can do on the draw floor, and what to do next while tracing.
#pragma once

#include "game/drawing/floor_session.hpp"
#include "game/modes/prompts.hpp"

namespace rephrased {

// Each has its text under "floor".
enum class NextWithPen : std::uint8_t { anything, drag, trace, ink, lift_pen, strayed, rub_out, traced };

NextWithPen next_with_pen(const VisitView& visit, const FloorSession& floor);

// Until the player has drawn both words of a first command, there is only ever one.
bool is_first_lesson(const VisitView& visit);
Prompts floor_prompts(const VisitView& visit, const FloorSession& floor);

}  // namespace rephrased
