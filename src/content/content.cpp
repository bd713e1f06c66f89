#include "content/content.hpp"

#include <algorithm>

#include "content/art_files.hpp"
#include "content/bindings_file.hpp"
#include "content/essentials.hpp"
#include "content/place_file.hpp"
#include "content/translation.hpp"
#include "mesh/gltf.hpp"
#include "world/behaviour.hpp"

namespace rephrased {
namespace {

// They are laid over key by key, English first, so that a mod or a translation need give only its own.
void load_texts(Content& content, std::string_view language, Faults& faults) {
  std::vector<Path> folders = content.mods;
  folders.insert(folders.begin(), content.folder);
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

void load_art(Content& content, Faults& faults) {
  for (const Path& path : content.files("palettes")) {
    Palette& palette = content.palettes[name_of_file(path)];
    read_document(path, faults, [&](const Value& root) { palette = read_palette(root); });
  }
  content.palette = content.palettes[default_place];
  for (const Path& path : content.files("banks", {".ogg"})) {
    content.banks[name_of_file(path)] = path;
    Faults unreadable;
    if (content.owner_of(path) != content.folder &&
        !read_file(path, unreadable).value_or("").starts_with("OggS"))
      faults.push_back({to_text(path), 1,
                        concat("it is no Ogg file of at most ", largest_file_mib, " MiB, so it is silent"),
                        true});
  }
  for (const Path& path : content.files("models", {".toml", ".gltf", ".glb"})) {
    ModelRecipe& model = content.models[name_of_file(path)];
    if (is_gltf(path)) {
      model = read_gltf(path, content.owner_of(path), faults).value_or(ImportedModel{}).recipe;
    } else {
      read_document(path, faults, [&](const Value& root) { model = read_model(root); });
    }
  }
  for (const Path& path : content.files("particles"))
    read_document(path, faults, [&](const Value& root) { read_particles(root, content.particles); });
  for (const Path& path : content.files("sounds"))
    read_document(path, faults, [&](const Value& root) { read_sounds(root, content.sounds); });
  for (const Path& path : content.files("places")) {
    Place& place = content.places[name_of_file(path)];
    read_document(path, faults, [&](const Value& root) { place = read_place(root, content); });
  }
}

Repertoire repertoire_of(const Content& content, Faults& faults) {
  Repertoire repertoire = native_repertoire();
  add_scripts(repertoire, content.scripts, faults);
  return repertoire;
}

// Returns whether the nouns that every level has are there.
bool load_language(Content& content, Faults& faults) {
  for (const Path& path : content.files("verbs", {".lua"})) {
    if (const auto text = read_text_file(path, faults))
      content.scripts.push_back({name_of_file(path), to_text(path), *text});
  }
  const Repertoire repertoire = repertoire_of(content, faults);

  // Records name one another, so all their names are read first.
  const std::vector<Path> records = content.files("words");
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
  for (const Path& path : content.files("devices")) {
    DeviceKind& kind = content.devices[name_of_file(path)];
    read_document(path, faults, [&](const Value& root) {
      kind = read_device(root, content.words.lexicon, content.models);
    });
  }
  return std::ranges::all_of(std::array{Trait::player, Trait::bodiless}, [&](Trait trait) {
    if (noun_with(content.words.lexicon, trait)) return true;
    faults.push_back({to_text(content.folder / "words"), 1,
                      concat("no noun has the trait ", quote(trait_names[index_of(trait)]))});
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
      name.fault(concat("there is no level ", quote(id), " in levels/"));
      return nullptr;
    });
  });
  content.campaign.file = to_text(file);
}

// A faulty one stops nothing else: the menu says what is wrong with it.
void load_mod_levels(Content& content) {
  for (const Path& mod : content.mods) {
    for (const Path& file : files_of_mod(mod, "levels", ".toml")) {
      if (content.campaign.find(name_of_file(file))) continue;
      Faults faults;
      const SharedLevel level = read_level(file, content, faults);
      content.mod_levels.push_back({file.parent_path().parent_path(),
                                    level ? level->name : to_text(file.stem()), level, first_error(faults)});
    }
  }
}

}  // namespace

std::string Texts::operator()(std::string_view key, std::string_view insert) const {
  const auto found = by_key.find(key);
  std::string text = found == by_key.end() ? std::string(key) : found->second;
  if (const std::size_t slot = text.find("{}"); slot != std::string::npos) text.replace(slot, 2, insert);
  return text;
}

std::unique_ptr<Content> read_content(ContentLayers layers, std::string_view language, Faults& faults) {
  auto content = std::make_unique<Content>(Content{std::move(layers)});
  const std::size_t errors_before = count_errors(faults);
  content->check_mods(faults);
  load_art(*content, faults);

  const std::size_t errors_of_art = count_errors(faults);
  const bool has_nouns = load_language(*content, faults);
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
  if (content->health == Health::whole) load_mod_levels(*content);
  return content;
}

std::unique_ptr<Content> load_content(const Path& folder, Faults& faults, std::vector<Path> mods,
                                      std::string_view language) {
  std::unique_ptr<Content> content = read_content({folder, std::move(mods)}, language, faults);
  return content->health == Health::whole ? std::move(content) : nullptr;
}

SharedLevel find_level(const Content& content, const std::string& name, Faults& faults) {
  if (SharedLevel level = content.campaign.find(name)) return level;
  if (const std::optional<Path> file = content.find("levels", name))
    return read_level(*file, content, faults);
  const Path path = to_path(name);
  std::error_code error;
  if (path.has_extension() || path.has_parent_path() || std::filesystem::exists(path, error))
    return read_level(path, content, faults);

  std::vector<std::string> ids;
  for (const Path& file : content.files("levels")) ids.push_back(name_of_file(file));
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
