// Everything in the content folder, read and validated into plain structs.
#pragma once

#include <map>

#include "content/art/tableau.hpp"
#include "content/campaign.hpp"
#include "content/levels/level_file.hpp"
#include "content/mods/layers.hpp"
#include "content/tuning.hpp"
#include "content/words/device_file.hpp"
#include "frame/palette.hpp"
#include "input/bindings.hpp"
#include "mesh/place.hpp"
#include "scripting/script_library.hpp"

namespace rephrased {

// Every string that a player reads, by keys such as "prompt.take".
struct Texts {
  std::map<std::string, std::string, std::less<>> by_key;

  // `{}` in the text stands for `insert`. A key with no text shows as itself.
  std::string operator()(std::string_view key, std::string_view insert = {}) const;

  std::string or_else(std::string_view key, const std::string& fallback) const {
    const auto found = by_key.find(key);
    return found == by_key.end() ? fallback : found->second;
  }
};

// A row of the list of mods.
struct ModEntry {
  enum class Kind : std::uint8_t { level, story, faulty_level, faulty_mod, misplaced };

  Kind kind = Kind::level;
  Path mod;
  std::string name;
  SharedLevel level;  // Only for the first kind.
  std::string trouble;
};

// How much can be done with content that has errors, so that one check finds all that it can.
enum class Health : std::uint8_t { broken, reads_levels, plays_levels, whole };

struct Content : ContentLayers {
  Health health = Health::broken;
  std::map<std::string, Palette, std::less<>> palettes;
  Palette palette;  // The Shore's, which the interface wears everywhere.
  std::map<std::string, Place, std::less<>> places;
  Banks banks;
  Models models;
  ParticleEffects particles;
  SoundRecipes sounds;
  Words words;
  std::vector<Prints> word_prints;
  PrintHistory print_history;
  std::shared_ptr<ScriptLibrary> scripts;
  std::map<std::string, DeviceKind, std::less<>> devices;
  std::vector<LayerBindings> bindings;
  Tuning tuning;
  Texts texts;
  std::map<std::string, Tableau, std::less<>> tableaux;  // By their levels' ids.
  Campaign campaign;
  std::string story;  // The name of the mod that the campaign is from; empty for the game's own.
  std::vector<ModEntry> mod_entries;
  std::map<Path, std::shared_ptr<const Content>>
      own_contents;  // Of mods whose levels cannot be played with this.

  const Content& for_mod(const Path& mod) const;
  const Content& for_file(const Path& level) const;
  // Null if there is no such story.
  const Content* for_story(std::string_view name) const;
  // The levels of mods that are in no campaign.
  std::vector<SharedLevel> mod_levels() const;
};

// Nouns are cool and verbs are warm. Their runes differ in shape too.
inline Colour colour_of(const Content& content, WordId word) {
  return content.palette[content.words.lexicon.is_verb(word) ? Hue::verb : Hue::noun];
}

// All but the list of mods. `overruled` gets the mods that have lost something to another.
std::unique_ptr<Content> read_layers(ContentLayers layers, std::string_view language,
                                     std::set<Path>& overruled, Faults& faults);
// However many errors it has.
std::unique_ptr<Content> read_content(ContentLayers layers, std::string_view language, Faults& faults);
// Null if anything has an error.
std::unique_ptr<Content> load_content(const Path& folder, Faults& faults, std::vector<Path> mods = {},
                                      std::string_view language = "en");

// With an interpreter that no other rules are using, so that any one thread may have them.
std::shared_ptr<const Rules> rules_for(const Content& content, const Level& level);

inline std::shared_ptr<const Rules> rules_for(const LevelFile& level) {
  return rules_for(*level.content, level.level);
}

// The id of a level of the game or of a mod, or a file's path.
SharedLevel find_level(const Content& content, const std::string& name, Faults& faults);

}  // namespace rephrased
