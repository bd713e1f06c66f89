#include "content/mods/source.hpp"

#include "base/hash.hpp"
#include "content/mods/misplaced.hpp"
#include "content/mods/mod_list.hpp"

namespace rephrased {
namespace {

// A mod's own folders may have been dropped in, with no folder round them.
bool is_loose_part(const Path& folder) {
  return find_name(to_text(folder.filename()), content_parts()) && !is_mod(folder);
}

std::vector<Path> dropped_mods(const ContentSource& source) {
  if (source.dropped_in.empty()) return {};
  const std::vector<Path> folders = list_folders(source.dropped_in);
  std::vector<Path> mods;
  if (std::ranges::any_of(folders, is_loose_part)) mods.push_back(source.dropped_in);
  for (const Path& folder : folders) {
    if (!is_loose_part(folder)) mods.push_back(unwrapped(folder));
  }
  std::erase_if(mods, [&source](const Path& mod) {
    return std::ranges::any_of(source.layers.mods, [&mod](const Path& named) {
      return lies_within(named, mod) && lies_within(mod, named);
    });
  });
  return mods;
}

// Null if anything has an error. Only a mod that is named takes the place of the game's story.
std::unique_ptr<Content> load_with(const ContentSource& source, const std::vector<Path>& dropped,
                                   Faults& faults) {
  ContentLayers layers = source.layers;
  std::ranges::copy_if(dropped, std::inserter(layers.other_stories, layers.other_stories.end()), is_story);
  layers.mods.insert(layers.mods.begin(), dropped.begin(), dropped.end());
  std::unique_ptr<Content> content = read_content(std::move(layers), source.language, faults);
  return content->health == Health::whole ? std::move(content) : nullptr;
}

// A mod's fault can show in another's file, so only adding them one by one tells whose it is.
std::unique_ptr<Content> load_one_by_one(const ContentSource& source, const std::vector<Path>& dropped,
                                         Faults& faults) {
  std::unique_ptr<Content> content = load_with(source, {}, faults);
  if (!content) return nullptr;
  std::vector<Path> kept;
  std::vector<std::pair<Path, std::string>> left_out;
  for (const Path& mod : dropped) {
    Faults own;
    kept.push_back(mod);
    if (std::unique_ptr<Content> with_it = load_with(source, kept, own)) {
      content = std::move(with_it);
    } else {
      kept.pop_back();
      left_out.emplace_back(mod, first_error(own));
    }
  }
  for (const auto& [mod, trouble] : left_out) {
    if (list_mod_alone(*content, mod, source.language)) continue;
    content->mod_entries.push_back(
        {ModEntry::Kind::faulty_mod, mod, to_text(mod.filename()), nullptr, trouble});
    faults.push_back({to_text(mod), 1, "this mod is left out: " + trouble, true});
  }
  return content;
}

void stamp_file(Hash& hash, const std::filesystem::directory_entry& file) {
  std::error_code error;
  hash.add(std::filesystem::hash_value(file.path()), file.last_write_time(error).time_since_epoch().count(),
           file.file_size(error));
}

}  // namespace

std::unique_ptr<Content> ContentSource::load(Faults& faults) const {
  const std::vector<Path> dropped = dropped_mods(*this);
  Faults together;
  std::unique_ptr<Content> content = load_with(*this, dropped, together);
  if (content || dropped.empty()) {
    faults.insert(faults.end(), together.begin(), together.end());
  } else {
    content = load_one_by_one(*this, dropped, faults);
  }
  if (!content) return nullptr;

  if (!dropped_in.empty()) list_misplaced(*content, find_misplaced_beside_mods(dropped_in), faults);
  for (const std::vector<Path>* mods : {&dropped, &layers.mods}) {
    for (const Path& mod : *mods) {
      if (mod != dropped_in) list_misplaced(*content, find_misplaced_in_mod(mod), faults);
    }
  }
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
