// Everything in the content folder, read and validated into plain structs.
#pragma once

#include <map>

#include "content/campaign.hpp"
#include "content/device_file.hpp"
#include "content/layers.hpp"
#include "content/level_file.hpp"
#include "content/tableau.hpp"
#include "content/tuning.hpp"
#include "frame/palette.hpp"
#include "input/bindings.hpp"
#include "mesh/place.hpp"
#include "scripting/scripts.hpp"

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

// A row of the list of mods: a level outside the campaign, or a whole mod that was left out.
struct ModLevel {
  Path mod;
  std::string name;   // Empty for a whole mod.
  SharedLevel level;  // Null if there is trouble.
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
  std::vector<VerbScript> scripts;
  std::map<std::string, DeviceKind, std::less<>> devices;
  std::vector<LayerBindings> bindings;
  Tuning tuning;
  Texts texts;
  std::map<std::string, Tableau, std::less<>> tableaux;  // By their levels' ids.
  Campaign campaign;
  std::vector<ModLevel> mod_levels;
};

// Nouns are cool and verbs are warm. Their runes differ in shape too.
inline Colour colour_of(const Content& content, WordId word) {
  return content.palette[content.words.lexicon.is_verb(word) ? Hue::verb : Hue::noun];
}

// However many errors it has.
std::unique_ptr<Content> read_content(ContentLayers layers, std::string_view language, Faults& faults);
// Null if anything has an error.
std::unique_ptr<Content> load_content(const Path& folder, Faults& faults, std::vector<Path> mods = {},
                                      std::string_view language = "en");

// With an interpreter of their own, so that another thread may have them.
std::shared_ptr<const Rules> rules_for(const Content& content, const Level& level);

// The id of a level of the game or of a mod, or a file's path.
SharedLevel find_level(const Content& content, const std::string& name, Faults& faults);

}  // namespace rephrased
