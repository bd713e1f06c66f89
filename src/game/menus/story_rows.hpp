// The lists of what the player has come upon: the map, and those that the palace keeps.
#pragma once

#include "game/menus/menu_pages.hpp"
#include "game/visit/visit_view.hpp"

namespace rephrased {

// The regions that he has been to, from the sea upward. Each row's slot is its chapter.
std::vector<MenuRow> map_rows(const VisitView& visit);
std::vector<MenuRow> inscription_rows(const VisitView& visit);
// Those whose lessons he has won. Each row's slot is its Mechanic.
std::vector<MenuRow> rule_rows(const VisitView& visit);

// The secrets and the hidden doorways that he has still to find there.
int count_hidden(const VisitView& visit, const LevelFile& region);
// The level that first shows a rule; null if none does.
SharedLevel lesson_for(const Campaign& campaign, Mechanic rule);

}  // namespace rephrased
