#include "content/source.hpp"

#include "base/hash.hpp"

namespace rephrased {
namespace {

std::vector<Path> dropped_mods(const ContentSource& source) {
  std::vector<Path> mods;
  for (const Path& folder :
       source.dropped_in.empty() ? std::vector<Path>{} : list_folders(source.dropped_in)) {
    // An archive is often unpacked into a folder of its own name.
    const std::vector<Path> inner = list_folders(folder);
    const Path& mod =
        !is_mod(folder) && inner.size() == 1 && lies_within(inner.front(), folder) ? inner.front() : folder;
    if (std::ranges::none_of(source.layers.mods,
                             [&mod](const Path& named) { return lies_within(named, mod); }))
      mods.push_back(mod);
  }
  return mods;
}

void stamp_file(Hash& hash, const std::filesystem::directory_entry& file) {
  std::error_code error;
  hash.add(std::filesystem::hash_value(file.path()), file.last_write_time(error).time_since_epoch().count(),
           file.file_size(error));
}

}  // namespace

std::unique_ptr<Content> ContentSource::load(Faults& faults) const {
  const auto load_over = [this](std::vector<Path> mods, Faults& found) {
    mods.insert(mods.end(), layers.mods.begin(), layers.mods.end());
    return load_content(layers.folder, found, std::move(mods), language);
  };
  const std::vector<Path> dropped = dropped_mods(*this);
  Faults together;
  std::unique_ptr<Content> content = load_over(dropped, together);
  if (content || dropped.empty()) {
    faults.insert(faults.end(), together.begin(), together.end());
    return content;
  }

  // A mod's fault can show in another's file, so only adding them one by one tells whose it is.
  content = load_over({}, faults);
  if (!content) return nullptr;
  std::vector<Path> kept;
  std::vector<ModLevel> left_out;
  for (const Path& mod : dropped) {
    Faults own;
    kept.push_back(mod);
    if (std::unique_ptr<Content> with_it = load_over(kept, own)) {
      content = std::move(with_it);
      continue;
    }
    kept.pop_back();
    left_out.push_back({.mod = mod, .trouble = first_error(own)});
    faults.push_back({to_text(mod), 1, "this mod is left out: " + first_error(own), true});
  }
  content->mod_levels.insert(content->mod_levels.end(), left_out.begin(), left_out.end());
  return content;
}

std::uint64_t ContentSource::stamp(const Path& also) const {
  constexpr std::array<std::string_view, 7> read{".toml", ".lua", ".gltf", ".glb", ".bin", ".ogg", ".ttf"};
  std::vector<Path> folders = dropped_mods(*this);
  folders.insert(folders.end(), layers.mods.begin(), layers.mods.end());
  folders.push_back(layers.folder);

  Hash hash;
  std::error_code error;
  stamp_file(hash, std::filesystem::directory_entry(also, error));
  for (const Path& folder : folders) {
    using Walk = std::filesystem::recursive_directory_iterator;
    for (Walk walk(folder, error); walk != Walk(); walk.increment(error)) {
      if (to_text(walk->path().filename()).starts_with('.')) {
        walk.disable_recursion_pending();
      } else if (std::ranges::count(read, extension_of(walk->path())) > 0) {
        stamp_file(hash, *walk);
      }
    }
  }
  return hash.value();
}

}  // namespace rephrased
