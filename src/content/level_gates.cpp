// Reads a level's gates, and the plates, sun-locks and listeners that they wait for.
#include "content/level_site.hpp"

namespace rephrased {

namespace {

constexpr int most_gate_memories = 24;

using LinksByCell = std::map<Cell, Link>;

// These lie on the ground itself, even under water.
std::optional<Footing> read_ground_place(const Value& value, const LevelSite& site) {
  const std::optional<Footing> shelf = site.read_shelf(value);
  return shelf ? std::optional(Footing{shelf->cell, site.level.ground.height(shelf->cell)}) : std::nullopt;
}

std::optional<Footing> read_link_place(const Value& table, Link::Kind kind, std::size_t index,
                                       const LevelSite& site, LinksByCell& links) {
  const std::optional<Footing> place = read_ground_place(table["at"], site);
  if (place && !links.emplace(place->cell, Link{kind, static_cast<int>(index)}).second)
    table["at"].fault(concat("there is already a plate, a lock or a listener at ", toml_cell(place->cell)));
  return place;
}

void read_listener(const Value& table, LevelSite& site, LinksByCell& links) {
  const std::optional<Footing> place =
      read_link_place(table, Link::Kind::listener, site.level.listeners.size(), site, links);
  const std::optional<WordId> noun = read_word_name(table["noun"].required(), site.lexicon);
  const std::optional<WordId> verb = read_word_name(table["verb"], site.lexicon);
  if (noun && !site.lexicon.is_noun(*noun))
    table["noun"].fault(concat(site.lexicon[*noun].name, " is a verb, not a noun"));
  if (verb && !site.lexicon.is_verb(*verb))
    table["verb"].fault(concat(site.lexicon[*verb].name, " is a noun, not a verb"));
  if (place && noun) site.level.listeners.push_back({*place, *noun, verb.value_or(WordId::none)});
}

std::optional<Link> read_link(const Value& value, const LevelSite& site, const LinksByCell& links) {
  if (value.is_text()) {
    const std::optional<ThingId> id = site.read_thing_id(value);
    return id ? std::optional(Link{Link::Kind::thing, static_cast<int>(*id)}) : std::nullopt;
  }
  const std::optional<Cell> cell = site.read_cell(value);
  if (cell && links.contains(*cell)) return links.at(*cell);
  if (cell) value.fault(concat("there is no plate, sun-lock, lock slot or listener at ", toml_cell(*cell)));
  return std::nullopt;
}

void read_gate(const Value& table, LevelSite& site, const LinksByCell& links) {
  Level& level = site.level;
  const std::optional<Footing> place = read_ground_place(table["at"], site);
  const std::vector<Value> items =
      LevelSite::limited(table["memories"] ? table["links"] : table["links"].required());
  Gate gate{.memories = table["memories"].integer(1, most_gate_memories).value_or(0)};
  for (const Value& item : items) {
    if (const std::optional<Link> link = read_link(item, site, links)) gate.links.push_back(*link);
  }
  if (table["links"] && items.empty()) table["links"].fault("a gate needs at least one link");
  if (!place) return;
  if (level.ground[place->cell].gate != no_gate || site.stacks.contains(place->cell) ||
      place->cell == level.start)
    return table["at"].fault(concat("the gate at ", toml_cell(place->cell),
                                    " shares its cell with a thing, the start or another gate"));
  gate.place = *place;
  level.ground.edit(place->cell).gate = static_cast<std::int16_t>(level.gates.size());
  level.gates.push_back(std::move(gate));
}

}  // namespace

void read_gates(const Value& root, LevelSite& site) {
  Level& level = site.level;
  LinksByCell links;
  for (int i = 0; i < std::ssize(level.slots); ++i) {
    if (level.slots[i].kind == Slot::Kind::lock) links[level.slots[i].place.cell] = {Link::Kind::slot, i};
  }
  const auto read_places = [&](std::string_view key, Link::Kind kind, std::vector<Footing>& places) {
    for (const Value& table : LevelSite::limited(root[key])) {
      if (const auto place = read_link_place(table, kind, places.size(), site, links))
        places.push_back(*place);
    }
  };
  read_places("plate", Link::Kind::plate, level.plates);
  read_places("sun_lock", Link::Kind::sun_lock, level.sun_locks);
  for (const Value& table : LevelSite::limited(root["listener"])) read_listener(table, site, links);
  for (const Value& table : LevelSite::limited(root["gate"])) read_gate(table, site, links);
}

}  // namespace rephrased
