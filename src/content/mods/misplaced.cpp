#include "content/mods/misplaced.hpp"

#include <algorithm>

#include "content/mods/layers.hpp"

namespace rephrased {
namespace {

void warn(Faults& faults, const Path& path, std::string cause) {
  faults.push_back({to_text(path), 1, std::move(cause), true});
}

bool holds_content(const Path& folder) {
  return !list_files(folder, ".toml").empty() || !list_files(folder, ".lua").empty();
}

bool is_level(const Path& file) {
  Faults unheeded;
  return to_lower(read_file(file, unheeded).value_or("")).find("ground") != std::string::npos;
}

void find_in_files(const Path& folder, Faults& faults) {
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const Path& path = entry.path();
    const std::string inner = extension_of(path.stem());
    if (extension_of(path) == ".txt" && (inner == ".toml" || inner == ".lua"))
      warn(faults, path,
           fmt::format("it is not read, because its name ends in .txt; rename it to {}",
                       quote(to_text(path.stem()))));
    else if (const std::string ending = extension_of(path);
             ending != ".toml" && inner != ".toml" && to_lower(to_text(folder.filename())) == "levels" &&
             (ending.empty() || ending == ".txt" ||
              (edit_distance(ending, ".toml") <= 2 && !ending.ends_with('~'))) &&
             entry.is_regular_file(error) && is_level(path))
      warn(faults, path, "it is not read, because its name does not end in .toml");
  }
}

void find_loose(const Path& folder, std::string_view place_for_levels, Faults& faults) {
  find_in_files(folder, faults);
  for (const Path& file : list_files(folder, ".toml")) {
    if (name_of_file(file) != "campaign" && is_level(file))
      warn(faults, file, fmt::format("it is not read here; a level belongs in {}", place_for_levels));
  }
}

}  // namespace

bool is_archive(const Path& file) {
  constexpr auto endings = std::to_array<std::string_view>({".zip", ".7z", ".rar", ".tar", ".gz", ".xz"});
  return find_name(extension_of(file), endings).has_value();
}

Faults find_misplaced_in_mod(const Path& mod) {
  constexpr std::size_t most_slips = 2;
  Faults faults;
  find_loose(mod, "the mod's folder \"levels\"", faults);
  for (const Path& folder : list_folders(mod)) {
    const std::string name = to_lower(to_text(folder.filename()));
    if (std::ranges::count(content_parts(), name) > 0) {
      find_in_files(folder, faults);
      for (const Path& inner : list_folders(folder)) {
        if (holds_content(inner))
          warn(faults, inner, fmt::format("it is not read; its files belong in {} itself", quote(name)));
      }
    } else if (holds_content(folder)) {
      const bool is_slip = std::ranges::any_of(content_parts(), [&name](std::string_view part) {
        return edit_distance(name, part) <= most_slips;
      });
      if (is_slip || !is_mod(mod))
        warn(faults, folder, "it is not read: " + unknown_name("folder", name, content_parts()));
    } else if (is_mod(folder) && !is_mod(mod)) {
      warn(faults, folder, "it is not read, because it is a mod inside another folder; move it up");
    }
  }
  std::ranges::sort(faults, {}, &Fault::file);
  return faults;
}

Faults find_misplaced_beside_mods(const Path& folder) {
  Faults faults;
  find_loose(folder, "mods/NAME/levels", faults);
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const bool is_unpacked = std::filesystem::is_directory(Path(entry.path()).replace_extension(), error);
    if (is_archive(entry.path()) && !is_unpacked)
      warn(faults, entry.path(), "an archive is not read; unpack it here, so that the mod is a folder");
  }
  std::ranges::sort(faults, {}, &Fault::file);
  return faults;
}

}  // namespace rephrased
