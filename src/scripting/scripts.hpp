// Verbs that are written in Lua, behind the same interface as native ones. docs/verbs.md is their manual.
#pragma once

#include <string>
#include <vector>

#include "base/fault.hpp"
#include "world/rules.hpp"

namespace rephrased {

struct VerbScript {
  std::string name;
  std::string file;
  std::string text;
};

// Adds the scripts, over any behaviours of the same names. They share one new interpreter.
// One that cannot be loaded gives a fault, and a behaviour that only shrugs.
void add_scripts(Behaviours& behaviours, std::span<const VerbScript> scripts, Faults& faults);

}  // namespace rephrased
