// What a gate could wait for, in a level's text.
#pragma once

#include "editor/toml_text.hpp"

namespace rephrased {

struct Opener {
  std::string label;
  std::string link;  // As TOML.
  Cell cell;
};

std::vector<Opener> openers_of(const TomlText& toml);
// A link of a gate, written as an opener's is.
std::string tidy_link(const TomlNode& link);

}  // namespace rephrased
