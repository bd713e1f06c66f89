// The game's own folder with mods laid over it: which file has each name.
#pragma once

#include <initializer_list>

#include "base/file.hpp"

namespace rephrased {

// Less its ending, in lower case.
std::string name_of_file(const Path& path);
// Whether a folder is laid out like the game's content.
bool is_mod(const Path& folder);
// Those in one of a mod's folders, less any link that leads out of the mod.
std::vector<Path> files_of_mod(const Path& mod, const Path& part, std::string_view extension);

struct ContentLayers {
  Path folder;
  std::vector<Path> mods;  // Folders like that one, laid over it in order.

  // A mod's file takes the place of one of the same name, and its new ones follow the rest.
  std::vector<Path> files(const Path& part,
                          std::initializer_list<std::string_view> extensions = {".toml"}) const;
  std::optional<Path> find(const Path& part, std::string_view name) const;
  // Where it would be, if there is none.
  Path file(const Path& part, std::string_view name) const;
  // The mod that has it, or else the game's folder.
  const Path& owner_of(const Path& file) const;

  // Each mod is a folder, has no link that leads out of it, and has no two files of one name.
  void check_mods(Faults& faults) const;
};

}  // namespace rephrased
