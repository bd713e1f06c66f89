// Ways to write a plan's deeds as script steps. The solver lets Sol walk in no time, so where things move,
// only playing them shows which works.
#pragma once

#include <string>
#include <vector>

#include "game/game.hpp"
#include "solver/plan.hpp"

namespace rephrased {

inline constexpr int delay_step = ticks_per_beat / 2;

struct PlanScript {
  std::string approach;
  std::string act;        // The move itself, or the walk to the goal.
  int longest_delay = 0;  // In ticks, to try between the two. It is 0 unless the act is timed.
};

// Where he speaks from, of the places that seem as good to the solver: nearby, or on what he speaks to.
enum class Stance : std::uint8_t { nearby, riding };

// The likeliest first.
std::vector<PlanScript> scripts_for(const Game& game, const Plan& plan, Stance stance = Stance::nearby);

// Empty for no ticks.
std::string wait_step(int ticks);

}  // namespace rephrased
