// The keys and buttons that give an action, drawn as they look on the device in hand.
#pragma once

#include "game/visit/visit_view.hpp"
#include "input/labels.hpp"
#include "ui/page.hpp"

namespace rephrased {

// What to press for these actions, in order. Button::none stands for a plus sign, and a modifier that
// several chords share is given once.
std::vector<Button> caps_for(const VisitView& visit, std::span<const Action> actions);

bool is_over_button(const VisitView& visit, Action action);

float cap_width(const Page& page, const Labels& labels, Button button);
void draw_cap(const Page& page, const Labels& labels, Button button, Vec2 centre, Colour colour);

}  // namespace rephrased
