// Which sound, and how much rumble, each event and notice gets.
#pragma once

#include "frame/sound.hpp"
#include "game/drawing/tune.hpp"
#include "game/visit/visit_view.hpp"

namespace rephrased {

struct Feedback {
  std::vector<Cue> cues;
  Rumble rumble;
  Soundscape soundscape;
};

// For the tick that has just run.
Feedback feedback_for(const VisitView& visit, std::span<const Event> events, std::span<const Notice> notices,
                      bool took_a_step);

}  // namespace rephrased
