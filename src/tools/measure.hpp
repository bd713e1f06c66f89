// A level as a puzzle maker weighs it, from a search of all its states.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "content/content.hpp"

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
  bool is_layered = false;
  std::set<WordId> drawn_unseen;  // The player must bring these from earlier levels.
  std::set<std::string> needed_devices;
};

// The level must have passed `prove`. It is a fault if it states too little, has too many states, or can be
// won in fewer moves than its solution takes.
Measure measure(const Content& content, const SharedLevel& level, Faults& faults);

// One line.
std::string describe(const Measure& measure, const Lexicon& lexicon);

}  // namespace rephrased
