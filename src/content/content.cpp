#include "content/content.hpp"

#include <algorithm>

#include "content/art_files.hpp"
#include "content/bindings_file.hpp"
#include "content/place_file.hpp"
#include "content/translation.hpp"
#include "world/behaviour.hpp"

namespace rephrased {

namespace {

// Drawn by code rather than named by a record or a level.
constexpr std::array<std::string_view, 31> built_in_models{
    "doorway",  "waystone",  "blossom",     "pebble",    "memory_orb",     "palace_pillar", "hourglass",
    "sol",      "rune_noun", "rune_verb",   "plinth",    "pedestal",       "slot",          "goal",
    "quill",    "bell",      "column",      "tree",      "gate",           "plate",         "sun_lock",
    "listener", "mirror",    "slot_carved", "slot_lock", "slot_combining", "flame",         "rime",
    "mud",      "puddle",    "thorns"};

std::string name_of_file(const Path& path) {
  return to_lower(to_text(path.stem()));
}

// A mod's file takes the place of one of the same name, and its new ones follow the rest.
std::vector<Path> layered_files(const Content& content, const Path& folder, std::string_view extension) {
  std::vector<Path> files = list_files(content.folder / folder, extension);
  for (const Path& mod : content.mods) {
    for (const Path& file : list_files(mod / folder, extension)) {
      const auto same = std::ranges::find(files, name_of_file(file), name_of_file);
      (same == files.end() ? files.emplace_back() : *same) = file;
    }
  }
  return files;
}

std::optional<Path> find_file(const Content& content, const Path& folder, std::string_view name) {
  const std::vector<Path> files = layered_files(content, folder, ".toml");
  const auto found = std::ranges::find(files, to_lower(name), name_of_file);
  return found == files.end() ? std::nullopt : std::optional(*found);
}

Path layered_file(const Content& content, const Path& folder, std::string_view name) {
  return find_file(content, folder, name).value_or(content.folder / folder / to_path(concat(name, ".toml")));
}

void read_texts(const Value& root, Texts& texts) {
  for (const Value& group : root.members()) {
    for (const Value& entry : group.members())
      texts.by_key[concat(group.key(), ".", entry.key())] = entry.text_or("");
  }
}

// They are laid over key by key, English first, so that a mod or a translation need give only its own.
void load_texts(Content& content, std::string_view language, Faults& faults) {
  std::vector<Path> folders = content.mods;
  folders.insert(folders.begin(), content.folder);
  std::vector<std::string> names{"en"};
  if (to_lower(language) != "en") names.push_back(to_lower(language));
  for (const std::string& name : names) {
    if (!find_file(content, "text", name))
      faults.push_back(
          {to_text(layered_file(content, "text", name)), 1, "there is no text in this language"});
    for (const Path& folder : folders) {
      for (const Path& path : list_files(folder / "text", ".toml")) {
        if (name_of_file(path) == name)
          read_document(path, faults, [&](const Value& root) { read_texts(root, content.texts); });
      }
    }
  }
}

void load_art(Content& content, Faults& faults) {
  for (const Path& path : layered_files(content, "palettes", ".toml")) {
    Palette& palette = content.palettes[name_of_file(path)];
    read_document(path, faults, [&](const Value& root) { palette = read_palette(root); });
  }
  content.palette = content.palettes[default_place];
  for (const Path& path : layered_files(content, "banks", ".ogg")) content.banks[name_of_file(path)] = path;
  for (const Path& path : layered_files(content, "models", ".toml")) {
    ModelRecipe& model = content.models[name_of_file(path)];
    read_document(path, faults, [&](const Value& root) { model = read_model(root); });
  }
  for (const std::string_view name : built_in_models) {
    if (!content.models.contains(name))
      faults.push_back({to_text(layered_file(content, "models", name)), 1, "this model is missing"});
  }
  for (const Path& path : layered_files(content, "particles", ".toml")) {
    read_document(path, faults, [&](const Value& root) { read_particles(root, content.particles); });
  }
  for (const Path& path : layered_files(content, "sounds", ".toml")) {
    read_document(path, faults, [&](const Value& root) { read_sounds(root, content.sounds); });
  }
  for (const Path& path : layered_files(content, "places", ".toml")) {
    Place& place = content.places[name_of_file(path)];
    read_document(path, faults, [&](const Value& root) { place = read_place(root, content); });
  }
  for (const char* name : {default_place, "palace"}) {
    if (!content.places.contains(name))
      faults.push_back({to_text(layered_file(content, "places", name)), 1, "this place is missing"});
  }
}

Repertoire repertoire_of(const Content& content, Faults& faults) {
  Repertoire repertoire = native_repertoire();
  add_scripts(repertoire, content.scripts, faults);
  return repertoire;
}

void load_language(Content& content, Faults& faults) {
  for (const Path& path : layered_files(content, "verbs", ".lua")) {
    if (const auto text = read_file(path, faults))
      content.scripts.push_back({name_of_file(path), to_text(path), *text});
  }
  const Repertoire repertoire = repertoire_of(content, faults);

  // Records name one another, so all their names are read first.
  const std::vector<Path> records = layered_files(content, "words", ".toml");
  Lexicon roll;
  for (const Path& path : records) {
    Faults found_again;
    read_document(path, found_again, [&roll](const Value& root) { enrol_word(root, roll); });
  }
  for (const Path& path : records) {
    read_document(path, faults, [&](const Value& root) {
      read_word(root, {roll, repertoire, content.models, content.sounds, content.particles}, content.words);
    });
  }
  for (const Trait trait : {Trait::player, Trait::bodiless}) {
    if (count_errors(faults) == 0 && !noun_with(content.words.lexicon, trait))
      faults.push_back({to_text(content.folder / "words"), 1,
                        concat("no noun has the trait ", quote(trait_names[index_of(trait)]))});
  }
  for (const Path& path : layered_files(content, "devices", ".toml")) {
    DeviceKind& kind = content.devices[name_of_file(path)];
    read_document(path, faults, [&](const Value& root) {
      kind = read_device(root, content.words.lexicon, content.models);
    });
  }
}

void load_campaign(Content& content, Faults& faults) {
  for (const Path& path : layered_files(content, "tableaux", ".toml")) {
    read_document(path, faults, [&](const Value& root) {
      content.tableaux[name_of_file(path)] = read_tableau(root, content.models, content.words.lexicon);
    });
  }
  const Path file = layered_file(content, "", "campaign");
  read_document(file, faults, [&](const Value& root) {
    content.campaign = read_campaign(root, [&](const std::string& id) {
      return read_level(layered_file(content, "levels", id), content, faults);
    });
  });
  content.campaign.file = to_text(file);
}

}  // namespace

std::string Texts::operator()(std::string_view key, std::string_view insert) const {
  const auto found = by_key.find(key);
  std::string text = found == by_key.end() ? std::string(key) : found->second;
  if (const std::size_t slot = text.find("{}"); slot != std::string::npos) text.replace(slot, 2, insert);
  return text;
}

std::unique_ptr<Content> load_content(const Path& folder, Faults& faults, std::vector<Path> mods,
                                      std::string_view language) {
  const std::size_t errors_before = count_errors(faults);
  auto content = std::make_unique<Content>();
  content->folder = folder;
  content->mods = std::move(mods);
  for (const Path& mod : content->mods) {
    std::error_code error;
    if (!std::filesystem::is_directory(mod, error))
      faults.push_back({to_text(mod), 1, "a mod is a folder, and there is none here"});
  }

  load_art(*content, faults);
  load_language(*content, faults);
  read_document(layered_file(*content, "input", "bindings"), faults,
                [&](const Value& root) { content->bindings = read_bindings(root); });
  read_document(layered_file(*content, "", "tuning"), faults,
                [&](const Value& root) { content->tuning = read_tuning(root); });
  load_texts(*content, language, faults);
  if (count_errors(faults) == errors_before) {
    translate_words(content->texts, content->words);
    load_campaign(*content, faults);
  }
  return count_errors(faults) == errors_before ? std::move(content) : nullptr;
}

SharedLevel find_level(const Content& content, const std::string& name, Faults& faults) {
  if (SharedLevel level = content.campaign.find(name)) return level;
  if (const std::optional<Path> file = find_file(content, "levels", name))
    return read_level(*file, content, faults);
  const Path path = to_path(name);
  std::error_code error;
  if (path.has_extension() || path.has_parent_path() || std::filesystem::exists(path, error))
    return read_level(path, content, faults);

  std::vector<std::string> ids;
  for (const Path& file : layered_files(content, "levels", ".toml")) ids.push_back(name_of_file(file));
  faults.push_back(
      {name, 1, unknown_name("level", name, std::vector<std::string_view>(ids.begin(), ids.end()))});
  return nullptr;
}

std::shared_ptr<const Rules> rules_for(const Content& content, const Level& level) {
  Faults reported_at_load;
  return std::make_shared<const Rules>(content.words.lexicon, level, repertoire_of(content, reported_at_load),
                                       content.tuning.safety);
}

}  // namespace rephrased
