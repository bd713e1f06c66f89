// A script as the bot played it, so that it can be played again a tick at a time, with none of the bot's
// thinking.
#pragma once

#include "bot/script.hpp"

namespace rephrased {

// For each tick, what the bot fed the game before it.
using Recording = std::vector<std::vector<RawEvent>>;

// Throws std::runtime_error if a step cannot be done.
Recording record_script(Game& game, const Script& script, const std::function<void()>& after_tick = {});
void play_tick(Game& game, std::span<const RawEvent> events);

}  // namespace rephrased
