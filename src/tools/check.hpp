// Validates levels beyond what reading them shows.
#pragma once

#include <functional>

#include "tools/measure.hpp"

namespace rephrased {

// Calls the function with each index below the count, in any order and on any thread.
using ForEach = std::function<void(std::size_t, const std::function<void(std::size_t)>&)>;

struct CheckOrder {
  std::vector<std::string>
      names;              // Ids, level or model files, or folders. With none, all the game's content.
  bool measures = false;  // As is done anyway for the whole of a campaign that has a standard.
  ForEach for_each = [](std::size_t count, const std::function<void(std::size_t)>& work) {
    for (std::size_t i = 0; i < count; ++i) work(i);
  };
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
