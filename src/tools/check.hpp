// Validates levels beyond what reading them shows.
#pragma once

#include <functional>

#include "tools/measure.hpp"
#include "world/world.hpp"

namespace rephrased {

struct CheckOrder {
  std::vector<std::string>
      names;              // Ids, level or model files, or folders. With none, all the game's content.
  bool measures = false;  // As is done anyway for the whole of a campaign that has a standard.
  std::vector<SharedLevel> levels;  // More, that have been read already.

  bool is_of_everything() const { return names.empty() && levels.empty(); }
};

struct Checked {
  std::size_t levels = 0;
  std::vector<Measure> measures;
  std::vector<std::pair<std::string, std::size_t>> models;  // Files, and their triangles.
};

Checked check(const Content& content, const CheckOrder& order, Faults& faults);

// Where and why each verb's script failed in this world.
void note_stopped_scripts(const World& world, Faults& faults, bool as_warnings);

}  // namespace rephrased
