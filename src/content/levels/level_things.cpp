// Reads a level's things, with their devices, their own models, and the runes that are cut into them.
#include <algorithm>

#include "content/art/art_files.hpp"
#include "content/levels/level_builder.hpp"
#include "content/toml/grid_text.hpp"
#include "world/things/matter.hpp"

namespace rephrased {

namespace {

std::optional<WordId> read_noun(const Value& value, const Lexicon& lexicon) {
  const std::optional<WordId> noun = read_word_name(value, lexicon);
  if (!noun || (lexicon[*noun].body && !lexicon[*noun].body->is_unique())) return noun;
  const char* reason = lexicon[*noun].body ? " is in every level, and cannot be placed"
                                           : " names no things: its record has no [thing] table";
  value.fault(
      fmt::format("{}{}", lexicon[*noun].name, lexicon.is_verb(*noun) ? " is a verb, not a noun" : reason));
  return std::nullopt;
}

Thing read_matter(const Entry& entry, const Lexicon& lexicon, std::optional<WordId> noun) {
  Thing thing;
  if (noun) embody(lexicon, thing, *noun);
  const bool is_seed = noun && lexicon[*noun].body->when_grown != WordId::none;
  thing.facing = entry["facing"].choice_or(thing.facing, "facing");
  thing.flows = thing.has(Trait::liquid) && entry["facing"];
  thing.size = entry["size"].choice_or(thing.size, "size");
  thing.age = entry["age"].choice_or(is_seed ? Age::young : Age::grown, "age");
  for (const Value& status : entry["statuses"].items()) {
    if (const auto index = status.one_of("status", enum_names<Status>))
      thing.statuses.set(static_cast<Status>(*index));
  }
  if (entry["lit"].flag_or(thing.has(Trait::shines) && !thing.is(Status::broken)))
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
bool stack_up(const Entry& entry, std::optional<int> height, Thing& thing, LevelBuilder& builder) {
  std::vector<Thing>& stack = builder.stacks[thing.cell];
  const auto is_in = [&thing](const Thing& other) {
    return collide(thing, other) && fills(other, thing.height, top_of(thing));
  };
  thing.height = height ? *height : floor_for(builder.level.ground, thing);
  for (const Thing& below : stack) {
    if (!height && (supports(below, thing) || is_in(below)))
      thing.height = std::max(thing.height, top_of(below));
  }
  if (thing.height > highest_stack || stack.size() > highest_stack) {
    entry["at"].fault(fmt::format("the stack at {} is over the limit of {} metres or things",
                                  toml_cell(thing.cell), highest_stack));
  } else if (thing.height < builder.level.ground.height(thing.cell) || std::ranges::any_of(stack, is_in)) {
    entry["at"].fault(
        fmt::format("at height {} it would be inside the ground or another thing", thing.height));
  } else {
    stack.push_back(thing);
    return true;
  }
  if (stack.empty()) builder.stacks.erase(thing.cell);
  return false;
}

OwnModels read_own_models(const Value& by_noun, const LevelBuilder& builder) {
  OwnModels models;
  for (const Value& entry : by_noun.members()) {
    const std::optional<WordId> noun = builder.lexicon.find(entry.key());
    const std::optional<std::string> model = read_reference(entry, "model", builder.content.models);
    if (!noun) entry.fault(unknown_name("word", entry.key(), builder.lexicon.names()));
    if (noun && model) models[*noun] = *model;
  }
  return models;
}

void add_thing(const Birth& birth, const std::string& id, LevelBuilder& builder) {
  builder.file.thing_ids.push_back(
      id.empty() ? fmt::format("{}#{}", builder.lexicon[birth.thing.noun].name, builder.level.things.size())
                 : id);
  builder.level.things.push_back(birth);
}

void link_device(const Value& linked, Mechanism& device, const LevelBuilder& builder) {
  device.linked = builder.read_device_id(linked);
  for (const DeviceState& state : device.states) {
    if (state.awaits.empty()) continue;
    if (!linked.required() || device.linked == no_device) return;
    if (std::ranges::count(builder.level.devices[device.linked].states, state.awaits, &DeviceState::name) ==
        0)
      linked.fault(fmt::format("that device has no state {} to wait for", quote(state.awaits)));
  }
}

}  // namespace

void place_thing(const Entry& entry, LevelBuilder& builder) {
  Level& level = builder.level;
  const std::optional<WordId> noun = read_noun(entry["noun"], builder.lexicon);
  Birth birth{read_matter(entry, builder.lexicon, noun), entry.whole("range").value_or(0)};
  birth.marked_water = entry.flag("shallows");
  const Tenure tenure = read_tenure(entry);
  birth.is_staged = !tenure.is_always();
  birth.is_absent = !tenure.after.empty();
  const std::string name = entry.text("id");
  const std::optional<Cell> cell = builder.read_cell(entry["at"]);
  const std::optional<int> height = entry.whole("height");
  const std::optional<WordId> rune = entry.word("rune");
  const std::optional<std::string> device = entry.reference("device");
  OwnModels models = read_own_models(entry["models"], builder);
  std::vector<FireAnchor> fires = read_fires(entry["fire"]);
  if (entry["linked"] && !entry["device"]) entry["linked"].fault("only a device can be linked to another");
  if (!cell || !noun) return;
  birth.thing.cell = *cell;
  if (!stack_up(entry, height, birth.thing, builder)) return;

  const auto id = static_cast<ThingId>(level.things.size());
  if (!name.empty() && !builder.ids.emplace(name, id).second)
    entry["id"].fault(fmt::format("another thing has the id {}", quote(name)));
  if (rune) {
    birth.rune = static_cast<int>(level.runes.size());
    level.runes.push_back({*rune, {*cell, birth.thing.height}, no_device, id});
  }
  if (device) {
    const DeviceKind& kind = builder.content.devices.at(*device);
    birth.device = static_cast<int>(level.devices.size());
    level.devices.push_back({kind.states, id});
    builder.device_links.emplace_back(birth.device, entry["linked"]);
    builder.file.device_kinds.push_back(*device);
    if (!kind.model.empty()) models.emplace(*noun, kind.model);
  }
  if (birth.is_staged) builder.file.tenures[id] = tenure;
  if (!models.empty()) builder.file.own_models[id] = std::move(models);
  if (!fires.empty()) builder.file.own_fires[id] = std::move(fires);
  add_thing(birth, name, builder);
}

void finish_things(LevelBuilder& builder) {
  for (const auto& [device, linked] : builder.device_links)
    link_device(linked, builder.level.devices[device], builder);
  for (const Birth& water : builder.map_water) add_thing(water, "", builder);
}

}  // namespace rephrased
