// Validates levels beyond what reading them shows.
#pragma once

#include <functional>

#include "tools/measure.hpp"

namespace rephrased {

// Calls the function with each index below the count, in any order and on any thread.
using ForEach = std::function<void(std::size_t, const std::function<void(std::size_t)>&)>;

struct CheckOrder {
  std::vector<std::string> names;  // Ids, level files, or folders of them. With none, all the game's content.
  bool measures = false;           // As is done anyway for the whole of a campaign that has a standard.
  ForEach for_each = [](std::size_t count, const std::function<void(std::size_t)>& work) {
    for (std::size_t i = 0; i < count; ++i) work(i);
  };
};

struct Checked {
  std::size_t levels = 0;
  std::vector<Measure> measures;
};

Checked check(const Content& content, const CheckOrder& order, Faults& faults);

// Where and why each verb's script failed in this world.
void note_stopped_scripts(const World& world, Faults& faults, bool as_warnings);

// Whether a folder is laid out like the game's content.
bool is_mod(const Path& folder);

}  // namespace rephrased
