// What the readers of a level's parts share: the level so far, and how to read a place in it.
#pragma once

#include <map>

#include "content/content.hpp"
#include "content/levels/furniture_kinds.hpp"
#include "content/toml/toml_values.hpp"

namespace rephrased {

inline constexpr int highest_stack = 40;

class LevelBuilder {
public:
  LevelBuilder(const Content& known, LevelFile& made)
      : content(known), lexicon(known.words.lexicon), file(made), level(made.level) {}

  const Content& content;
  const Lexicon& lexicon;
  LevelFile& file;
  Level& level;
  std::vector<Birth> map_water;  // From the map of the ground, until it follows the listed things.
  std::map<Cell, std::vector<Thing>> stacks;
  std::map<std::string, ThingId> ids;

  std::vector<std::pair<int, Value>> device_links;  // Each device, and its "linked".
  std::set<Cell> slot_cells;
  std::map<Cell, Link> links;  // What a gate may wait for.
  std::size_t scenery_triangles = 0;

  // Every table of each kind of that stage.
  void place(const Value& root, FurnitureKind::Stage stage);

  bool is_inside(const Value& value, Cell cell) const;
  std::optional<Cell> read_cell(const Value& value) const;
  // Runes and slots stand on the ground, or clear of the water that covers it.
  std::optional<Footing> fixture_place_at(const Value& value, std::optional<Cell> cell) const;
  std::optional<Footing> read_fixture_place(const Value& value) const {
    return fixture_place_at(value, read_cell(value));
  }
  // The thing or the device that has this id.
  std::optional<ThingId> read_thing_id(const Value& value) const;
  int read_device_id(const Value& value) const;
};

// Each of these has a row in furniture_kinds.cpp.
using Placer = void(const Entry& entry, LevelBuilder& builder);
Placer place_shallows;                                                          // In level_puzzle.cpp.
Placer place_thing;                                                             // In level_things.cpp.
Placer place_rune, place_hidden_glyph, place_stone, place_altar, place_unlock;  // In level_fixtures.cpp.
Placer place_sensor, place_listener, place_gate;                                // In level_gates.cpp.
Placer place_scenery, place_orb, place_doorway, place_bell;                     // In level_dressing.cpp.
Placer place_lore;                                                              // In level_lore.cpp.
Placer place_camera_zone;                                                       // In camera_zone.cpp.

LevelScript read_script(const Value& value);
Tenure read_tenure(const Entry& entry);

// Once all the things are placed, and once all the gates are.
void finish_things(LevelBuilder& builder);
void add_spare_pedestals(LevelBuilder& builder);

// If the ground cannot be read it is left empty, and the rest is checked as far as it can be without it.
void read_puzzle(const Entry& root, LevelBuilder& builder);
// What only the eye sees, filling in what the author left out. The puzzle must have been read.
void read_dressing(const Entry& root, LevelBuilder& builder);

}  // namespace rephrased
