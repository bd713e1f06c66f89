// The game's own folder with mods laid over it: which file has each name.
#pragma once

#include <set>

#include "base/file.hpp"
#include "base/text.hpp"

namespace rephrased {

// The folders of the game's content, and so of a mod.
Names content_parts();

// Less its ending, in lower case.
std::string name_of_file(const Path& path);
// What saves know a mod by.
std::string name_of_mod(const Path& mod);

// Whether a folder is laid out like the game's content.
bool is_mod(const Path& folder);
// An archive is often unpacked into a folder of its own name. Gives the mod in that, or else the folder.
Path unwrapped(const Path& folder);
// Whether it has a campaign.
bool is_story(const Path& mod);

// Those in one of a mod's folders, in any letter case, less any link that leads out of the mod. The part ""
// is the mod's own folder.
std::vector<Path> files_of_mod(const Path& mod, std::string_view part, std::string_view extension);

struct ContentLayers {
  Path folder;
  std::vector<Path> mods;  // Folders like that one, laid over it in order.
  // Those of them that tell another story than this content's. They lend what is new, and replace nothing.
  std::set<Path> other_stories;

  // A mod's file takes the place of one of the same name, and its new ones follow the rest.
  std::vector<Path> files(std::string_view part,
                          std::initializer_list<std::string_view> extensions = {".toml"}) const;
  std::optional<Path> find(std::string_view part, std::string_view name) const;
  // Where it would be, if there is none.
  Path file(std::string_view part, std::string_view name) const;

  // The mod that has it; empty if none does.
  Path mod_of(const Path& file) const;
  // Of two mods that give one name a meaning, the higher wins. The game's own folder is 0.
  int rank_of(const Path& mod) const;
  // The mods that have a file, other than a level, which another mod's takes the place of.
  std::set<Path> covered_mods() const;

  // As that mod's own levels are played: with it on top, and with its story if it has one.
  ContentLayers with_on_top(const Path& mod) const;

  // Each mod is a folder, has no link that leads out of it, and has no two files of one name.
  void check_mods(Faults& faults) const;
};

}  // namespace rephrased
