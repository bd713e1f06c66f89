// The tools that work on the level itself, by the mouse.
#pragma once

#include "editor/draft.hpp"
#include "editor/level_edits.hpp"
#include "editor/panels/viewport.hpp"
#include "editor/stamps.hpp"

namespace rephrased {

class Toolbox {
public:
  enum class Tool : std::uint8_t { select, raise, lower, paint, place, erase, start, goal };

  void take_content(const Content& content);
  // Its part of the left panel, and its keys.
  void show();
  // Once a frame, after the panels.
  void work(Draft& draft, Viewport& viewport);

  std::optional<Item> selected;
  std::optional<Cell> pointed;  // Under the mouse.

private:
  void use(Draft& draft, Viewport& viewport, Cell cell, bool is_click);
  void sculpt(Draft& draft, Viewport& viewport, Cell cell, bool is_click);
  void select(Draft& draft, Cell cell, bool is_click);

  Tool tool_ = Tool::select;
  std::vector<Stamp> stamps_;
  std::vector<std::string> stamp_labels_;
  std::size_t stamp_ = 0;
  std::size_t brush_ = 0;
  std::optional<Cell> last_;  // Where the drag has got to.
  char mark_ = '1';           // What the drag lays down.
};

}  // namespace rephrased
