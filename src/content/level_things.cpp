// Reads a level's things, with their devices, their own models, and the runes that are cut into them.
#include <algorithm>

#include "content/art_files.hpp"
#include "content/grid_text.hpp"
#include "content/level_site.hpp"
#include "world/matter.hpp"

namespace rephrased {

namespace {

constexpr int highest_stack = 40;

std::optional<WordId> read_noun(const Value& value, const Lexicon& lexicon) {
  const std::optional<WordId> noun = read_word_name(value, lexicon);
  if (!noun || (lexicon[*noun].body && !lexicon[*noun].body->is_unique())) return noun;
  const char* reason = lexicon[*noun].body ? " is in every level, and cannot be placed"
                                           : " names no things: its record has no [thing] table";
  value.fault(concat(lexicon[*noun].name, lexicon.is_verb(*noun) ? " is a verb, not a noun" : reason));
  return std::nullopt;
}

Thing read_matter(const Value& table, const Lexicon& lexicon, std::optional<WordId> noun) {
  Thing thing;
  if (noun) embody(lexicon, thing, *noun);
  const bool is_seed = noun && lexicon[*noun].body->when_grown != WordId::none;
  thing.facing = table["facing"].choice_or(thing.facing, "facing", facing_names);
  thing.flows = thing.has(Trait::liquid) && table["facing"];
  thing.size = table["size"].choice_or(thing.size, "size", size_names);
  thing.age = table["age"].choice_or(is_seed ? Age::young : Age::grown, "age", age_names);
  for (const Value& status : table["statuses"].items()) {
    if (const auto index = status.one_of("status", status_names))
      thing.statuses.set(static_cast<Status>(*index));
  }
  if (table["lit"].flag_or(thing.has(Trait::shines) && !thing.is(Status::broken)))
    thing.statuses.set(Status::lit);
  return thing;
}

// Over a void, a deck lies level with the lowest of the banks that it spans.
int floor_for(const Ground& ground, const Thing& thing) {
  if (!ground.is_void(thing.cell)) return ground.height(thing.cell);
  std::optional<int> lowest;
  for (const Cell side : four_sides) {
    Cell bank = thing.cell;
    while (thing.has(Trait::aloft) && ground.contains(bank) && ground.is_void(bank)) bank = bank + side;
    if (!ground.is_void(bank)) lowest = std::min(lowest.value_or(highest_stack), ground.height(bank));
  }
  return std::max(lowest.value_or(0) - tallness(thing), 0);
}

// Things in one cell stack in the order of the file. Returns whether it has a place.
bool stack_up(const Value& table, std::optional<int> height, Thing& thing, LevelSite& site) {
  std::vector<Thing>& stack = site.stacks[thing.cell];
  const auto is_in = [&thing](const Thing& other) {
    return collide(thing, other) && fills(other, thing.height, top_of(thing));
  };
  thing.height = height ? *height : floor_for(site.level.ground, thing);
  for (const Thing& below : stack) {
    if (!height && (supports(below, thing) || is_in(below)))
      thing.height = std::max(thing.height, top_of(below));
  }
  if (thing.height > highest_stack || stack.size() > highest_stack) {
    table["at"].fault(concat("the stack at ", toml_cell(thing.cell), " is over the limit of ", highest_stack,
                             " metres or things"));
  } else if (thing.height < site.level.ground.height(thing.cell) || std::ranges::any_of(stack, is_in)) {
    table["at"].fault(concat("at height ", thing.height, " it would be inside the ground or another thing"));
  } else {
    stack.push_back(thing);
    return true;
  }
  if (stack.empty()) site.stacks.erase(thing.cell);
  return false;
}

OwnModels read_own_models(const Value& table, const LevelSite& site) {
  OwnModels models;
  for (const Value& entry : table.members()) {
    const std::optional<WordId> noun = site.lexicon.find(entry.key());
    const std::optional<std::string> model = read_reference(entry, "model", site.content.models);
    if (!noun) entry.fault(unknown_name("word", entry.key(), site.lexicon.names()));
    if (noun && model) models[*noun] = *model;
  }
  return models;
}

void add_thing(const Birth& birth, const std::string& id, LevelSite& site) {
  site.file.thing_ids.push_back(
      id.empty() ? concat(site.lexicon[birth.thing.noun].name, "#", site.level.things.size()) : id);
  site.level.things.push_back(birth);
}

void read_thing(const Value& table, LevelSite& site) {
  Level& level = site.level;
  const std::optional<WordId> noun = read_noun(table["noun"].required(), site.lexicon);
  Birth birth{read_matter(table, site.lexicon, noun), table["range"].integer(1, largest_side).value_or(0)};
  birth.marked_water = table["shallows"].flag_or(false);
  const std::string name(trim(table["id"].text_or("")));
  const std::optional<Cell> cell = site.read_cell(table["at"].required());
  const std::optional<int> height = table["height"].integer(0, highest_stack);
  const std::optional<WordId> rune = read_word_name(table["rune"], site.lexicon);
  const std::optional<std::string> device = read_reference(table["device"], "device", site.content.devices);
  OwnModels models = read_own_models(table["models"], site);
  std::vector<FireAnchor> fires = read_fires(table["fire"]);
  if (table["linked"] && !table["device"]) table["linked"].fault("only a device can be linked to another");
  if (!cell || !noun) return;
  birth.thing.cell = *cell;
  if (!stack_up(table, height, birth.thing, site)) return;

  const auto id = static_cast<ThingId>(level.things.size());
  if (!name.empty() && !site.ids.emplace(name, id).second)
    table["id"].fault(concat("another thing has the id ", quote(name)));
  if (rune) {
    birth.rune = static_cast<int>(level.runes.size());
    level.runes.push_back({*rune, {*cell, birth.thing.height}, no_device, id});
  }
  if (device) {
    const DeviceKind& kind = site.content.devices.at(*device);
    birth.device = static_cast<int>(level.devices.size());
    level.devices.push_back({kind.states, id});
    site.file.device_kinds.push_back(*device);
    if (!kind.model.empty()) models.emplace(*noun, kind.model);
  }
  if (!models.empty()) site.file.own_models[id] = std::move(models);
  if (!fires.empty()) site.file.own_fires[id] = std::move(fires);
  add_thing(birth, name, site);
}

void link_device(const Value& table, Mechanism& device, const LevelSite& site) {
  device.linked = site.read_device_id(table["linked"]);
  for (const DeviceState& state : device.states) {
    if (state.awaits.empty()) continue;
    if (!table["linked"].required() || device.linked == no_device) return;
    if (std::ranges::count(site.level.devices[device.linked].states, state.awaits, &DeviceState::name) == 0)
      table["linked"].fault(concat("that device has no state ", quote(state.awaits), " to wait for"));
  }
}

}  // namespace

void read_things(const Value& list, LevelSite& site) {
  const std::vector<Value> tables = list.items();
  if (const std::size_t count = tables.size() + site.map_water.size(); count > most_things) {
    return list.fault(
        concat("the level has ", count, " things, counting each ~; the limit is ", most_things));
  }
  std::vector<const Value*> device_tables;
  for (const Value& table : tables) {
    read_thing(table, site);
    device_tables.resize(site.level.devices.size(), &table);
  }
  for (std::size_t i = 0; i < device_tables.size(); ++i)
    link_device(*device_tables[i], site.level.devices[i], site);
  for (const Birth& water : site.map_water) add_thing(water, "", site);
}

}  // namespace rephrased
