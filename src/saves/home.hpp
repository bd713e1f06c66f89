// The player's folder: settings.json, and for each slot a progress.json and a puzzle.json. The first slot's
// are in the folder itself, and the others' in slot-2 and slot-3. One thread may use it at a time.
#pragma once

#include "saves/progress.hpp"
#include "saves/save_file.hpp"
#include "saves/settings.hpp"

namespace rephrased {

class Home {
public:
  explicit Home(const Path& folder);

  // What is missing or unusable gives the defaults.
  Settings load_settings(News& news);
  Shelf load_shelf(News& news);

  std::optional<Fault> store(const Settings& settings);

  // Slots count from 1. A save with no puzzle leaves the stored one, which counts only in its own level.
  std::optional<Fault> store(int slot, const Save& save);
  std::optional<Fault> erase(int slot);

private:
  struct SlotFiles {
    SaveFile progress;
    SaveFile puzzle;
  };

  SaveFile settings_;
  std::vector<SlotFiles> slots_;
};

}  // namespace rephrased
