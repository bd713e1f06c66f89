// A level as a puzzle maker weighs it, from a search of all its states.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "content/content.hpp"
#include "solver/plan.hpp"
#include "solver/ways.hpp"

namespace rephrased {

struct Measure {
  SharedLevel level;
  int moves = 0;
  std::vector<std::string> shortest;
  std::size_t states = 0;
  double guessed = 0;  // How often a guesser wins in twice the fewest moves.
  bool needs_commands = false;
  bool needs_laws = false;
  bool needs_drawing = false;
  Mechanics mechanics;
  std::set<WordId> drawn_unseen;  // The player must bring these from earlier levels.
  std::set<std::string> needed_devices;

  // These are for the designer, and found only at `Depth::full`.
  std::vector<Way> ways;  // With up to two moves more than the fewest.
  std::vector<std::string> spare_parts;
  std::optional<Plan> after_trap;
};

enum class Depth : std::uint8_t { standard, full };

// The level must have passed `prove`. It is a fault if it states too little, has too many states, or can be
// won in fewer moves than its solution takes.
Measure measure(const Content& content, const SharedLevel& level, Depth depth, Faults& faults);

// A line of figures, and an indented one for each list.
std::string describe(const Measure& measure, const Lexicon& lexicon);

}  // namespace rephrased
