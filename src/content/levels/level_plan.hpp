// A level as its author sets it down, before anything is checked or worked out. level_file.hpp builds it, and
// furniture_kinds.hpp says what keys there are.
#pragma once

#include <optional>

#include "base/fault.hpp"
#include "content/toml/datum.hpp"

namespace rephrased {

struct Furniture {
  std::string kind;
  Table keys;
  int line = 1;  // If it was read.
};

struct LevelPlan {
  Table keys;  // The level's own.
  std::vector<Furniture> furniture;
};

// Nothing, if the text is no TOML.
std::optional<LevelPlan> read_level_plan(std::string_view text, const std::string& file, Faults& faults);
std::string write_level(const LevelPlan& plan);

// As a file would hold it, with a list for each kind of furniture.
Datum as_datum(const LevelPlan& plan);

}  // namespace rephrased
