// How Sol comes upon inscriptions, people, secrets and asides.
#pragma once

#include "game/modes/mode_context.hpp"

namespace rephrased {

// Call after each step of the world, with its events.
void look_for_lore(ModeContext& context, const Events& events);

// Whether Sol stands within so many metres of it.
bool is_near(const VisitView& visit, const Lore& lore, int metres);
// Whether he understands all its words.
bool can_read(const VisitView& visit, const Lore& inscription);
// The sentences of the wave that is under way.
std::vector<Sentence> being_said(const World& world);
// Whether something that is only scenery goes by this noun: a model, or the sea.
bool scenery_answers(const VisitView& visit, WordId noun);

}  // namespace rephrased
