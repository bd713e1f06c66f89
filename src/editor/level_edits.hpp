// What the editor's tools do to a level's text.
#pragma once

#include "editor/toml_text.hpp"

namespace rephrased {

// The mark of a cell in "ground" or "surface"; a void's outside it.
char mark_at(const TomlText& toml, std::string_view map, Cell cell);
// The level grows to take the cell in. Returns how far that has moved all that was there.
Cell paint(TomlText& toml, std::string_view map, Cell cell, char mark);
// The ground's mark one metre higher or lower.
char raised(char mark, int step);

// Every table that has a cell, and those of them that cover this one. Zones come last.
std::vector<Item> placed_items(const TomlText& toml);
std::vector<Item> items_at(const TomlText& toml, Cell cell);
// Columns and rows.
Cell extent_of(const TomlText& toml, const Item& item);
std::string label_of(const TomlText& toml, const Item& item);
// Links to it go with it.
void move_item(TomlText& toml, const Item& item, Cell to);

}  // namespace rephrased
