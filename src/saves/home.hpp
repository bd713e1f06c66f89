// The player's folder, as docs/saves.md lays it out. One thread may use it at a time.
#pragma once

#include "saves/progress.hpp"
#include "saves/save_file.hpp"
#include "saves/settings.hpp"

namespace rephrased {

class Home {
public:
  explicit Home(Path folder, Access access = Access::write);

  // What is missing or unusable gives the defaults.
  Settings load_settings(LoadReport& report);
  SaveSlots load_saves(LoadReport& report);

  std::optional<Fault> store_settings(const std::string& text);
  // Makes its files match it: what it no longer has is erased.
  std::optional<Fault> store(const SaveKey& key, const Save& save);

private:
  struct PuzzleFile {
    SaveFile file;
    std::shared_ptr<const StoredPuzzle> stored;
  };
  struct Files {
    Path folder;
    SaveFile progress;
    std::map<std::string, PuzzleFile> puzzles;
    bool is_locked = false;
  };

  Path folder_of(const SaveKey& key) const;
  Files& files_of(const SaveKey& key);
  PuzzleFile& puzzle_file(Files& files, const std::string& name) const;
  Save load(const SaveKey& key, LoadReport& report);

  Path folder_;
  Access access_;
  SaveFile settings_;
  std::map<SaveKey, Files> files_;
};

// One that no puzzle of the save has.
std::string new_puzzle_file(const Save& save, std::string_view level_id);

}  // namespace rephrased
