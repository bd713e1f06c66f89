#include "content/content.hpp"

#include <algorithm>

#include "content/art/art_files.hpp"
#include "content/art/place_file.hpp"
#include "content/bindings_file.hpp"
#include "content/mods/mod_list.hpp"
#include "content/required_names.hpp"
#include "content/translation.hpp"
#include "content/words/word_layers.hpp"
#include "jobs/executor.hpp"
#include "mesh/gltf/gltf.hpp"

namespace rephrased {
namespace {

// They are laid over key by key, English first, so that a mod or a translation need give only its own.
void load_texts(Content& content, std::string_view language, Faults& faults) {
  std::vector<Path> folders = content.mods;
  folders.emplace_back();
  std::ranges::sort(folders, {}, [&content](const Path& mod) { return content.rank_of(mod); });
  std::ranges::replace(folders, Path(), content.folder);
  std::vector<std::string> names{"en"};
  if (to_lower(language) != "en") names.push_back(to_lower(language));
  for (const std::string& name : names) {
    if (!content.find("text", name))
      faults.push_back({to_text(content.file("text", name)), 1, "there is no text in this language"});
    for (const Path& folder : folders) {
      for (const Path& path : files_of_mod(folder, "text", ".toml")) {
        if (name_of_file(path) == name)
          read_document(path, faults, [&](const Value& root) { read_texts(root, content.texts); });
      }
    }
  }
}

// Tables of names, where a mod's takes the place of a lower mod's.
template <class Tables, class Read>
void load_tables(const Content& content, std::string_view part, Tables& tables, std::set<Path>& overruled,
                 Faults& faults, Read read) {
  std::vector<Path> files = content.files(part);
  std::ranges::stable_sort(files, {},
                           [&content](const Path& file) { return content.rank_of(content.mod_of(file)); });
  std::map<std::string, Path> owners;
  for (const Path& file : files) {
    const Path mod = content.mod_of(file);
    read_document(file, faults, [&](const Value& root) {
      for (const Value& table : root.members()) {
        const Path earlier = std::exchange(owners[table.key()], mod);
        if (earlier.empty() || earlier == mod) continue;
        overruled.insert(earlier);
        tables.erase(table.key());
      }
      read(root, tables);
    });
  }
}

// They are most of what there is to read.
void load_models(Content& content, Faults& faults) {
  const std::vector<Path> files = content.files("models", {".toml", ".gltf", ".glb"});
  std::vector<std::pair<ModelRecipe, Faults>> read(files.size());
  for_each_in_parallel(files.size(), [&](std::size_t i) {
    const Path& path = files[i];
    ModelRecipe& model = read[i].first;
    if (is_gltf(path)) {
      const Path mod = content.mod_of(path);
      model = read_gltf(path, mod.empty() ? content.folder : mod, read[i].second)
                  .value_or(ImportedModel{})
                  .recipe;
    } else {
      read_document(path, read[i].second, [&model](const Value& root) { model = read_model(root); });
    }
  });
  for (std::size_t i = 0; i < files.size(); ++i) {
    content.models[name_of_file(files[i])] = std::move(read[i].first);
    faults.insert(faults.end(), read[i].second.begin(), read[i].second.end());
  }
}

void load_art(Content& content, std::set<Path>& overruled, Faults& faults) {
  for (const Path& path : content.files("palettes")) {
    Palette& palette = content.palettes[name_of_file(path)];
    read_document(path, faults, [&](const Value& root) { palette = read_palette(root); });
  }
  content.palette = content.palettes[default_place];
  for (const Path& path : content.files("banks", {".ogg"})) {
    content.banks[name_of_file(path)] = path;
    Faults unreadable;
    if (!content.mod_of(path).empty() && !read_file(path, unreadable).value_or("").starts_with("OggS"))
      faults.push_back({to_text(path), 1,
                        fmt::format("it is no Ogg file of at most {} MiB, so it is silent", largest_file_mib),
                        true});
  }
  load_models(content, faults);
  load_tables(content, "particles", content.particles, overruled, faults, read_particles);
  load_tables(content, "sounds", content.sounds, overruled, faults, read_sounds);
  for (const Path& path : content.files("places")) {
    Place& place = content.places[name_of_file(path)];
    read_document(path, faults, [&](const Value& root) { place = read_place(root, content); });
  }
}

// Returns whether the nouns that every level has are there.
bool load_language(Content& content, std::set<Path>& overruled, Faults& faults) {
  std::vector<VerbScript> scripts;
  for (const Path& path : content.files("verbs", {".lua"})) {
    if (const auto text = read_text_file(path, faults))
      scripts.push_back({name_of_file(path), to_text(path), *text});
  }
  content.scripts = std::make_shared<ScriptLibrary>(std::move(scripts), faults);
  load_words(content, overruled, faults);
  for (const WordId word : content.words.lexicon.ids())
    content.word_prints.push_back(prints_of(content.words.lexicon[word], content.scripts->scripts()));
  read_document(content.folder / "prints.toml", faults,
                [&](const Value& root) { content.print_history.read(root); });

  for (const Path& path : content.files("devices")) {
    DeviceKind& kind = content.devices[name_of_file(path)];
    read_document(path, faults, [&](const Value& root) {
      kind = read_device(root, content.words.lexicon, content.models);
    });
  }
  return std::ranges::all_of(std::array{Trait::player, Trait::bodiless}, [&](Trait trait) {
    if (noun_with(content.words.lexicon, trait)) return true;
    faults.push_back({to_text(content.folder / "words"), 1,
                      fmt::format("no noun has the trait {}", quote(enum_name(trait)))});
    return false;
  });
}

void load_campaign(Content& content, Faults& faults) {
  for (const Path& path : content.files("tableaux")) {
    read_document(path, faults, [&](const Value& root) {
      content.tableaux[name_of_file(path)] = read_tableau(root, content.models, content.words.lexicon);
    });
  }
  const Path file = content.file("", "campaign");
  const std::vector<Path> levels = content.files("levels");
  read_document(file, faults, [&](const Value& root) {
    content.campaign = read_campaign(root, [&](const Value& name, const std::string& id) -> SharedLevel {
      const auto found = std::ranges::find(levels, to_lower(id), name_of_file);
      if (found != levels.end()) return read_level(*found, content, faults);
      name.fault(fmt::format("there is no level {} in levels/", quote(id)));
      return nullptr;
    });
  });
  content.campaign.file = to_text(file);
  if (const Path mod = content.mod_of(file); !mod.empty()) content.story = name_of_mod(mod);
}

}  // namespace

std::string Texts::operator()(std::string_view key, std::string_view insert) const {
  const auto found = by_key.find(key);
  std::string text = found == by_key.end() ? std::string(key) : found->second;
  if (const std::size_t slot = text.find("{}"); slot != std::string::npos) text.replace(slot, 2, insert);
  return text;
}

std::unique_ptr<Content> read_layers(ContentLayers layers, std::string_view language,
                                     std::set<Path>& overruled, Faults& faults) {
  auto content = std::make_unique<Content>(Content{std::move(layers)});
  const std::size_t errors_before = count_errors(faults);
  content->check_mods(faults);
  load_art(*content, overruled, faults);

  const std::size_t errors_of_art = count_errors(faults);
  const bool has_nouns = load_language(*content, overruled, faults);
  read_document(content->file("input", "bindings"), faults,
                [&](const Value& root) { content->bindings = read_bindings(root); });
  read_document(content->file("", "tuning"), faults,
                [&](const Value& root) { content->tuning = read_tuning(root); });
  const bool has_rules = count_errors(faults) == errors_of_art;

  load_texts(*content, language, faults);
  check_essentials(*content, faults);
  if (!has_nouns || !content->places.contains(default_place)) return content;

  translate_words(content->texts, content->words);
  load_campaign(*content, faults);
  content->health = count_errors(faults) == errors_before ? Health::whole
                    : has_rules                           ? Health::plays_levels
                                                          : Health::reads_levels;
  return content;
}

std::unique_ptr<Content> read_content(ContentLayers layers, std::string_view language, Faults& faults) {
  std::set<Path> overruled = layers.covered_mods();
  std::unique_ptr<Content> content = read_layers(std::move(layers), language, overruled, faults);
  if (content->health == Health::whole) list_mods(*content, overruled, language, faults);
  return content;
}

const Content& Content::for_mod(const Path& mod) const {
  const auto own = own_contents.find(mod);
  return own == own_contents.end() ? *this : *own->second;
}

const Content& Content::for_file(const Path& level) const {
  for (const auto& [mod, own] : own_contents) {
    if (lies_within(level, mod) && (mod_of(level) == mod || std::ranges::count(mods, mod) == 0)) return *own;
  }
  return *this;
}

const Content* Content::for_story(std::string_view name) const {
  if (name == story) return this;
  for (const auto& [mod, own] : own_contents) {
    if (own->story == name && name_of_mod(mod) == name) return own.get();
  }
  return nullptr;
}

std::vector<SharedLevel> Content::mod_levels() const {
  std::vector<SharedLevel> levels;
  for (const ModEntry& entry : mod_entries) {
    if (entry.level) levels.push_back(entry.level);
  }
  return levels;
}

std::unique_ptr<Content> load_content(const Path& folder, Faults& faults, std::vector<Path> mods,
                                      std::string_view language) {
  std::unique_ptr<Content> content = read_content({folder, std::move(mods)}, language, faults);
  return content->health == Health::whole ? std::move(content) : nullptr;
}

SharedLevel find_level(const Content& content, const std::string& name, Faults& faults) {
  if (SharedLevel level = content.campaign.find(name)) return level;
  if (const std::optional<Path> file = content.find("levels", name))
    return read_level(*file, content.for_file(*file), faults);
  for (const auto& [mod, own] : content.own_contents) {
    if (SharedLevel level = own->campaign.find(name)) return level;
    if (const std::optional<Path> file = own->find("levels", name)) return read_level(*file, *own, faults);
  }
  const Path path = to_path(name);
  std::error_code error;
  if (path.has_extension() || path.has_parent_path() || std::filesystem::exists(path, error)) {
    const Content& own = content.for_file(path);
    // A level of a mod's story has one save, however it is named.
    const SharedLevel listed = own.story.empty() ? nullptr : own.campaign.find(name_of_file(path));
    return listed && std::filesystem::equivalent(to_path(listed->file), path, error)
               ? listed
               : read_level(path, own, faults);
  }

  std::vector<std::string> ids;
  for (const Path& file : content.files("levels")) ids.push_back(name_of_file(file));
  faults.push_back(
      {name, 1, unknown_name("level", name, std::vector<std::string_view>(ids.begin(), ids.end()))});
  return nullptr;
}

std::shared_ptr<const Rules> rules_for(const Content& content, const Level& level) {
  return std::make_shared<const Rules>(content.words.lexicon, level, content.scripts->borrow(),
                                       content.tuning.safety);
}

}  // namespace rephrased
