#include "content/mods/layers.hpp"

#include <algorithm>
#include <map>

#include "mesh/gltf/gltf.hpp"

namespace rephrased {
namespace {

std::vector<Path> folders_named(const Path& mod, std::string_view part) {
  if (part.empty()) return {mod};
  std::vector<Path> folders = list_folders(mod);
  std::erase_if(folders, [part](const Path& folder) { return to_lower(to_text(folder.filename())) != part; });
  return folders;
}

bool has_own_file(const Path& mod, std::string_view name) {
  return std::ranges::count(list_files(mod, ".toml"), name, name_of_file) > 0;
}

}  // namespace

Names content_parts() {
  static constexpr auto parts =
      std::to_array<std::string_view>({"levels", "words", "verbs", "devices", "models", "particles", "sounds",
                                       "text", "tableaux", "places", "palettes", "banks", "scores", "input"});
  return parts;
}

std::string name_of_file(const Path& path) {
  return to_lower(to_text(path.stem()));
}

std::string name_of_mod(const Path& mod) {
  const Path whole = std::filesystem::absolute(mod).lexically_normal();
  return to_lower(to_text((whole.has_filename() ? whole : whole.parent_path()).filename()));
}

Path unwrapped(const Path& folder) {
  const std::vector<Path> inner = list_folders(folder);
  const bool is_wrapper =
      !is_mod(folder) && inner.size() == 1 && lies_within(inner.front(), folder) && is_mod(inner.front());
  return is_wrapper ? inner.front() : folder;
}

bool is_mod(const Path& folder) {
  return is_story(folder) || has_own_file(folder, "tuning") ||
         std::ranges::any_of(list_folders(folder), [](const Path& inner) {
           return find_name(to_text(inner.filename()), content_parts()).has_value();
         });
}

bool is_story(const Path& mod) {
  return has_own_file(mod, "campaign");
}

std::vector<Path> files_of_mod(const Path& mod, std::string_view part, std::string_view extension) {
  std::vector<Path> files;
  for (const Path& folder : folders_named(mod, part)) {
    std::ranges::copy_if(list_files(folder, extension), std::back_inserter(files),
                         [&mod](const Path& file) { return lies_within(file, mod); });
  }
  return files;
}

std::vector<Path> ContentLayers::files(std::string_view part,
                                       std::initializer_list<std::string_view> extensions) const {
  std::vector<Path> all;
  std::map<std::string, std::size_t> places;
  const auto lay = [&](const std::vector<Path>& layer, bool replaces) {
    for (const Path& path : layer) {
      const auto [place, is_new] = places.emplace(name_of_file(path), all.size());
      if (is_new || replaces) (is_new ? all.emplace_back() : all[place->second]) = path;
    }
  };
  for (const std::string_view extension : extensions) lay(list_files(folder / part, extension), true);
  for (const Path& mod : mods) {
    const bool only_lends = other_stories.contains(mod);
    if (only_lends && (part.empty() || part == "levels")) continue;
    for (const std::string_view extension : extensions) lay(files_of_mod(mod, part, extension), !only_lends);
  }
  return all;
}

std::optional<Path> ContentLayers::find(std::string_view part, std::string_view name) const {
  const std::vector<Path> all = files(part);
  const auto found = std::ranges::find(all, to_lower(name), name_of_file);
  return found == all.end() ? std::nullopt : std::optional(*found);
}

Path ContentLayers::file(std::string_view part, std::string_view name) const {
  return find(part, name).value_or(folder / part / to_path(fmt::format("{}.toml", name)).filename());
}

Path ContentLayers::mod_of(const Path& file) const {
  Path innermost;
  for (const Path& mod : mods) {
    if (lies_within(file, mod) && (innermost.empty() || lies_within(mod, innermost))) innermost = mod;
  }
  return innermost;
}

int ContentLayers::rank_of(const Path& mod) const {
  if (mod.empty()) return 0;
  const auto place = static_cast<int>(std::ranges::find(mods, mod) - mods.begin());
  return other_stories.contains(mod) ? -1 - place : 1 + place;
}

std::set<Path> ContentLayers::covered_mods() const {
  std::set<Path> covered;
  std::vector<std::string_view> parts(content_parts().begin() + 1, content_parts().end());
  parts.emplace_back("");
  for (const std::string_view part : parts) {
    std::map<std::string, Path> owners;
    for (const Path& mod : mods) {
      for (const Path& inner : other_stories.contains(mod) ? std::vector<Path>{} : folders_named(mod, part)) {
        for (const std::string_view extension : {".toml", ".lua", ".gltf", ".glb", ".ogg"}) {
          for (const Path& path : list_files(inner, extension))
            covered.insert(std::exchange(owners[name_of_file(path)], mod));
        }
      }
    }
  }
  return covered;
}

ContentLayers ContentLayers::with_on_top(const Path& mod) const {
  ContentLayers layers = *this;
  std::erase(layers.mods, mod);
  if (is_story(mod))
    std::ranges::copy_if(layers.mods, std::inserter(layers.other_stories, layers.other_stories.end()),
                         is_story);
  layers.other_stories.erase(mod);
  layers.mods.push_back(mod);
  return layers;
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
          faults.push_back({to_text(std::max(path, other->second)), 1,
                            fmt::format("it has the same name as {}",
                                        quote(to_text(std::min(path, other->second).filename())))});
      }
    }
  }
}

}  // namespace rephrased
