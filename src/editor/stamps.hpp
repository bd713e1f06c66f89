// All that the editor can place.
#pragma once

#include "content/content.hpp"
#include "editor/toml_text.hpp"

namespace rephrased {

struct Stamp {
  std::string label;
  std::string list;
  Fields fields;
};
std::vector<Stamp> stamps_of(const Content& content);
// A gate is linked to the nearest thing that could open it, and a bell's word joins the voice.
Item place(TomlText& toml, const Stamp& stamp, Cell cell);

}  // namespace rephrased
