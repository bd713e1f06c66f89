// What the readers of a level's parts share: the level so far, and how to read a place in it.
#pragma once

#include <map>

#include "content/content.hpp"
#include "content/toml_values.hpp"

namespace rephrased {

class LevelSite {
public:
  LevelSite(const Content& known, LevelFile& made)
      : content(known), lexicon(known.words.lexicon), file(made), level(made.level) {}

  const Content& content;
  const Lexicon& lexicon;
  LevelFile& file;
  Level& level;
  std::vector<Birth> map_water;  // From the map of the ground, until it follows the listed things.
  std::map<Cell, std::vector<Thing>> stacks;
  std::map<std::string, ThingId> ids;

  // The items of a list of fixtures; none if there are too many.
  static std::vector<Value> limited(const Value& list);
  bool is_inside(const Value& value, Cell cell) const;
  std::optional<Cell> read_cell(const Value& value) const;
  // Runes and slots stand on the ground, or clear of the water that covers it.
  std::optional<Footing> shelf_at(const Value& value, std::optional<Cell> cell) const;
  std::optional<Footing> read_shelf(const Value& value) const {
    return shelf_at(value, read_cell(value.required()));
  }
  // The thing or the device that has this id.
  std::optional<ThingId> read_thing_id(const Value& value) const;
  int read_device_id(const Value& value) const;
};

// In this order.
void read_things(const Value& list, LevelSite& site);
void read_fixtures(const Value& root, LevelSite& site);
void read_gates(const Value& root, LevelSite& site);

}  // namespace rephrased
