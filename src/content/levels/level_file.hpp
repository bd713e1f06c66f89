// A level file: the puzzle, and how it is told and dressed.
#pragma once

#include <memory>

#include "content/fingerprints.hpp"
#include "content/levels/camera_zone.hpp"
#include "content/levels/level_plan.hpp"
#include "content/levels/lore.hpp"
#include "content/levels/teaching.hpp"
#include "content/words/words.hpp"
#include "mesh/model.hpp"
#include "mesh/terrain.hpp"
#include "world/level.hpp"

namespace rephrased {

inline constexpr int level_format = 1;
inline constexpr std::size_t most_things = 50000;
inline constexpr std::size_t largest_altar = 10;

inline constexpr const char* default_place = "shore";

inline constexpr Cell no_goal{-9, -9};

struct Bell {
  WordId word = WordId::none;
  Cell cell;
};

// A way to another level of the campaign.
struct Doorway {
  std::string level;  // Its id, in lower case.
  Cell cell;
  std::string model;  // What it belongs to. Its pieces have the look `broken` until the level is won.
  float turn = 0;
  ThingId thing = ThingId::none;  // It goes where this goes, and is there while this is a door.
  LevelScript solution;           // That gets to it, if walking will not.
};

// A world rune that passes for scenery: many of one model, which lie in the shape of its glyph.
struct HiddenGlyph {
  int rune = 0;
  std::string model;
  float radius = 1;
  std::string opens;  // An optional level's id, in lower case.
};

struct Content;

// The models that one thing shows for some nouns, in place of theirs.
using OwnModels = std::map<WordId, std::string>;

struct LevelFile {
  std::string id;  // The file's name, less its ending.
  std::string file;
  const Content* content =
      nullptr;  // That it was read with, and whose word ids it has. It must outlive this.
  Path mod;     // That the file is in, if any.
  Prints prints;
  std::vector<std::string> earlier_prints;  // Of versions whose saved puzzles are still good.
  std::string name;
  std::string text;  // Of its file; empty if it was made by code.
  std::optional<Role> role;
  std::string insight;
  std::string nudge;                   // The first hint.
  std::optional<Mechanics> mechanics;  // Those that its solution uses, as the file states them.
  std::vector<std::string> memory;     // Shown on winning.
  LevelScript solution;
  LevelScript trap;           // The obvious attempt. A plain first meeting has none.
  std::optional<int> fewest;  // Moves that win it.
  std::vector<WordId> needs;
  std::vector<WordId> teach;  // Laid out as ghosts, in turn, until the player has drawn them.
  Board board = Board::floor;
  bool is_region = false;  // Its first and last columns are those of its neighbours too.

  Level level;
  std::vector<std::string> thing_ids;
  std::map<ThingId, OwnModels> own_models;
  std::map<ThingId, std::vector<FireAnchor>> own_fires;
  std::map<int, std::string> altar_models;  // By altar, in place of the plain slot's.
  std::map<ThingId, Tenure> tenures;
  std::vector<Lore> lore;
  std::vector<Bell> bells;
  std::vector<Cell> orbs;
  std::vector<Doorway> doorways;
  std::vector<HiddenGlyph> hidden_glyphs;
  std::vector<std::string> device_kinds;
  std::string place = default_place;
  Terrain terrain;
  CameraPlan camera;

  // What saves know it by.
  std::string key() const { return to_lower(id); }
  std::string key_of(const Lore& found) const { return key() + "/" + found.id; }
};

using SharedLevel = std::shared_ptr<const LevelFile>;

// Those of its runes, stones and bells, and those that it teaches or needs.
std::vector<WordId> words_in(const LevelFile& file);

// Each is null if the level has an error.
std::shared_ptr<LevelFile> build_level(const LevelPlan& plan, const std::string& file, const Content& content,
                                       Faults& faults);
SharedLevel read_level(std::string_view text, const std::string& file, const Content& content,
                       Faults& faults);
SharedLevel read_level(const Path& path, const Content& content, Faults& faults);

}  // namespace rephrased
