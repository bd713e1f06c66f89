// Reads a level's gates, and the plates, sun-locks and listeners that they wait for.
#include "content/levels/level_builder.hpp"

namespace rephrased {

namespace {

// These lie on the ground itself, even under water.
std::optional<Footing> read_ground_place(const Value& value, const LevelBuilder& builder) {
  const std::optional<Footing> place = builder.read_fixture_place(value);
  return place ? std::optional(Footing{place->cell, builder.level.ground.height(place->cell)}) : std::nullopt;
}

std::optional<Footing> read_link_place(const Entry& entry, Link::Kind kind, std::size_t index,
                                       LevelBuilder& builder) {
  const std::optional<Footing> place = read_ground_place(entry["at"], builder);
  if (place && !builder.links.emplace(place->cell, Link{kind, static_cast<int>(index)}).second)
    entry["at"].fault(
        fmt::format("there is already a plate, a lock or a listener at {}", toml_cell(place->cell)));
  return place;
}

std::optional<Link> read_link(const Value& value, const LevelBuilder& builder) {
  if (value.is_text()) {
    const std::optional<ThingId> id = builder.read_thing_id(value);
    return id ? std::optional(Link{Link::Kind::thing, static_cast<int>(*id)}) : std::nullopt;
  }
  const std::optional<Cell> cell = builder.read_cell(value);
  if (cell && builder.links.contains(*cell)) return builder.links.at(*cell);
  if (cell)
    value.fault(fmt::format("there is no plate, sun-lock, lock slot or listener at {}", toml_cell(*cell)));
  return std::nullopt;
}

}  // namespace

void place_listener(const Entry& entry, LevelBuilder& builder) {
  const std::optional<Footing> place =
      read_link_place(entry, Link::Kind::listener, builder.level.listeners.size(), builder);
  const std::optional<WordId> noun = entry.word("noun");
  const std::optional<WordId> verb = entry.word("verb");
  if (noun && !builder.lexicon.is_noun(*noun))
    entry["noun"].fault(fmt::format("{} is a verb, not a noun", builder.lexicon[*noun].name));
  if (verb && !builder.lexicon.is_verb(*verb))
    entry["verb"].fault(fmt::format("{} is a noun, not a verb", builder.lexicon[*verb].name));
  if (place && noun) builder.level.listeners.push_back({*place, *noun, verb.value_or(WordId::none)});
}

void place_gate(const Entry& entry, LevelBuilder& builder) {
  Level& level = builder.level;
  const std::optional<Footing> place = read_ground_place(entry["at"], builder);
  const std::vector<Value> items = entry["links"].items();
  if (!entry["memories"] && !entry["ending"]) entry.table()["links"].required();
  Gate gate{.memories = entry.whole("memories").value_or(0), .awaits_ending = entry.flag("ending")};
  for (const Value& item : items) {
    if (const std::optional<Link> link = read_link(item, builder)) gate.links.push_back(*link);
  }
  if (entry["links"] && items.empty()) entry["links"].fault("a gate needs at least one link");
  if (!place) return;
  if (level.ground[place->cell].gate != no_gate || builder.stacks.contains(place->cell) ||
      place->cell == level.start)
    return entry["at"].fault(fmt::format(
        "the gate at {} shares its cell with a thing, the start or another gate", toml_cell(place->cell)));
  gate.place = *place;
  level.ground.edit(place->cell).gate = static_cast<std::int16_t>(level.gates.size());
  level.gates.push_back(std::move(gate));
}

void place_sensor(const Entry& entry, LevelBuilder& builder) {
  const auto kind = magic_enum::enum_cast<SensorKind>(entry.table().key()).value();
  std::vector<Sensor>& sensors = builder.level.sensors;
  if (const std::optional<Footing> place =
          read_link_place(entry, Link::Kind::sensor, sensors.size(), builder))
    sensors.push_back({kind, *place});
}

}  // namespace rephrased
