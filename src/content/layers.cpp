#include "content/layers.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"
#include "mesh/gltf.hpp"

namespace rephrased {

std::string name_of_file(const Path& path) {
  return to_lower(to_text(path.stem()));
}

bool is_mod(const Path& folder) {
  constexpr std::array parts{"levels", "words", "verbs",       "devices",      "models",   "particles",
                             "sounds", "text",  "tableaux",    "places",       "palettes", "banks",
                             "scores", "input", "tuning.toml", "campaign.toml"};
  std::error_code error;
  return std::ranges::any_of(parts,
                             [&](const char* part) { return std::filesystem::exists(folder / part, error); });
}

std::vector<Path> files_of_mod(const Path& mod, const Path& part, std::string_view extension) {
  std::vector<Path> files = list_files(mod / part, extension);
  std::erase_if(files, [&mod](const Path& file) { return !lies_within(file, mod); });
  return files;
}

std::vector<Path> ContentLayers::files(const Path& part,
                                       std::initializer_list<std::string_view> extensions) const {
  std::vector<Path> all;
  std::map<std::string, std::size_t> places;
  const auto lay = [&](const std::vector<Path>& layer) {
    for (const Path& path : layer) {
      const auto [place, is_new] = places.emplace(name_of_file(path), all.size());
      (is_new ? all.emplace_back() : all[place->second]) = path;
    }
  };
  for (const std::string_view extension : extensions) lay(list_files(folder / part, extension));
  for (const Path& mod : mods) {
    for (const std::string_view extension : extensions) lay(files_of_mod(mod, part, extension));
  }
  return all;
}

std::optional<Path> ContentLayers::find(const Path& part, std::string_view name) const {
  const std::vector<Path> all = files(part);
  const auto found = std::ranges::find(all, to_lower(name), name_of_file);
  return found == all.end() ? std::nullopt : std::optional(*found);
}

Path ContentLayers::file(const Path& part, std::string_view name) const {
  return find(part, name).value_or(folder / part / to_path(concat(name, ".toml")).filename());
}

const Path& ContentLayers::owner_of(const Path& file) const {
  const auto mod = std::ranges::find_if(mods, [&file](const Path& each) { return lies_within(file, each); });
  return mod == mods.end() ? folder : *mod;
}

void ContentLayers::check_mods(Faults& faults) const {
  for (const Path& mod : mods) {
    std::error_code error;
    if (!std::filesystem::is_directory(mod, error))
      faults.push_back({to_text(mod), 1, "a mod is a folder, and there is none here"});
    std::vector<Path> parts = list_folders(mod);
    std::erase_if(parts, [&mod](const Path& part) { return !lies_within(part, mod); });
    parts.push_back(mod);
    for (const Path& part : parts) {
      std::map<std::string, Path> named;
      for (const auto& entry : std::filesystem::directory_iterator(part, error)) {
        const Path& path = entry.path();
        if (entry.is_symlink(error) && !lies_within(path, mod))
          faults.push_back({to_text(path), 1, "this link leads out of the mod"});
        if (extension_of(path) != ".toml" && !is_gltf(path)) continue;
        if (const auto [other, is_new] = named.emplace(name_of_file(path), path); !is_new)
          faults.push_back(
              {to_text(std::max(path, other->second)), 1,
               concat("it has the same name as ", quote(to_text(std::min(path, other->second).filename())))});
      }
    }
  }
}

}  // namespace rephrased
