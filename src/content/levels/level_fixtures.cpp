// Reads what Sol's hand can use: world runes, stones, altars and the unlock item.
#include <algorithm>
#include <set>

#include "content/levels/level_builder.hpp"

namespace rephrased {

namespace {

void read_placed_word(const Entry& entry, const LevelBuilder& builder, std::vector<PlacedWord>& list) {
  const std::optional<WordId> word = entry.word("word");
  const std::optional<Footing> place = builder.read_fixture_place(entry["at"]);
  const int device = builder.read_device_id(entry["device"]);
  if (!word || !place) return;
  const auto is_its_word = [&](const DeviceState& state) {
    return (state.refines == WordId::none ? state.gives : state.refines) == *word;
  };
  if (device != no_device && std::ranges::none_of(builder.level.devices[device].states, is_its_word))
    entry["device"].fault(
        fmt::format("that device neither gives nor refines {}", builder.lexicon[*word].name));
  list.push_back({*word, *place, device});
}

// "", "ROCK", "carved ROCK", "lock ROCK", "combining", "combining ROCK" or "reading".
Slot read_slot_text(const Value& value, std::vector<std::string_view> words, const Lexicon& lexicon) {
  const Names kinds = enum_names<Slot::Kind>;
  Slot slot;
  if (const auto kind = words.empty() ? std::nullopt : find_name(words.front(), kinds)) {
    slot.kind = static_cast<Slot::Kind>(*kind);
    words.erase(words.begin());
  }
  if (words.size() > 1) {
    value.fault(unknown_name("kind of slot", words.front(), kinds));
  } else if (!words.empty() && slot.kind == Slot::Kind::reading) {
    value.fault(R"(a reading slot has no word of its own; cut one into a thing, with "rune")");
  } else if (!words.empty()) {
    slot.word = lexicon.find(words.front()).value_or(WordId::none);
    if (slot.word == WordId::none) value.fault(unknown_name("word", words.front(), lexicon.names()));
  } else if (slot.kind == Slot::Kind::carved || slot.kind == Slot::Kind::lock) {
    value.fault(fmt::format(R"(this slot needs a word, as in "{} ROCK")", kinds[index_of(slot.kind)]));
  }
  return slot;
}

int read_slot(const Value& value, std::optional<Cell> cell, LevelBuilder& builder) {
  const std::optional<std::string> text = value.text();
  if (!text || trim(*text) == "#") return no_slot;
  Slot slot = read_slot_text(value, split_words(*text), builder.lexicon);
  const std::optional<Footing> place =
      cell && builder.is_inside(value, *cell) ? builder.fixture_place_at(value, cell) : std::nullopt;
  if (!place) return no_slot;
  if (!builder.slot_cells.insert(*cell).second)
    value.fault(fmt::format("another altar has a slot at {}", toml_cell(*cell)));
  slot.place = *place;
  slot.altar = static_cast<int>(builder.level.altars.size());
  if (slot.kind == Slot::Kind::lock)
    builder.links[*cell] = {Link::Kind::slot, static_cast<int>(builder.level.slots.size())};
  builder.level.slots.push_back(slot);
  return static_cast<int>(builder.level.slots.size()) - 1;
}

}  // namespace

void place_hidden_glyph(const Entry& entry, LevelBuilder& builder) {
  const std::optional<WordId> word = entry.word("word");
  const std::optional<Footing> place = builder.read_fixture_place(entry["at"]);
  const HiddenGlyph glyph{static_cast<int>(builder.level.runes.size()),
                          entry.reference("model").value_or("pebble"), entry.number("radius"),
                          to_lower(entry.text("opens"))};
  if (!word || !place) return;
  builder.level.runes.push_back({.word = *word, .place = *place, .is_hidden = true});
  builder.file.hidden_glyphs.push_back(glyph);
}

void place_altar(const Entry& entry, LevelBuilder& builder) {
  Altar altar{.mirror = entry.flag("mirror")};
  if (const auto model = entry.reference("model"))
    builder.file.altar_models[static_cast<int>(builder.level.altars.size())] = *model;
  const std::optional<Cell> corner = builder.read_cell(entry["at"]);
  const Value slots = entry["slots"];
  const std::vector<Value> rows = slots.items();
  if (std::ranges::any_of(rows, &Value::is_text))
    return slots.fault(R"(slots are a list of rows, such as [["ROCK", ""]])");

  std::vector<std::vector<int>> columns;
  for (const Value& row : rows) {
    const std::vector<Value> items = row.items();
    if (std::max(rows.size(), items.size()) > largest_altar) {
      return row.fault(
          fmt::format("the altar is over the limit of {} x {} slots", largest_altar, largest_altar));
    }
    const auto y = static_cast<int>(altar.lines.size());
    std::vector<int>& line = altar.lines.emplace_back();
    columns.resize(std::max(columns.size(), items.size()), std::vector<int>(rows.size(), no_slot));
    for (int x = 0; x < std::ssize(items); ++x) {
      line.push_back(
          read_slot(items[x], corner ? std::optional(*corner + Cell{x, y}) : std::nullopt, builder));
      columns[x][y] = line.back();
    }
  }
  if (slots && columns.empty()) slots.fault("the altar has no slots");
  altar.lines.insert(altar.lines.end(), columns.begin(), columns.end());
  builder.level.altars.push_back(std::move(altar));
}

// Each stone that splits gets a pedestal for its second half: in a free cell beside it, or else in its own.
void add_spare_pedestals(LevelBuilder& builder) {
  Level& level = builder.level;
  std::set<Cell> taken = builder.slot_cells;
  taken.insert(level.goal);
  for (const Gate& gate : level.gates) taken.insert(gate.place.cell);
  std::vector<PlacedWord> stones = level.pedestals;
  for (const Slot& slot : level.slots) {
    if (slot.kind == Slot::Kind::general || slot.kind == Slot::Kind::combining)
      stones.push_back({slot.word, slot.place});
  }
  for (const auto* list : {&level.pedestals, &level.runes}) {
    for (const PlacedWord& placed : *list) taken.insert(placed.place.cell);
  }
  for (const PlacedWord& stone : stones) {
    if (stone.word == WordId::none || !builder.lexicon[stone.word].parts) continue;
    const auto side = std::ranges::find_if(four_sides, [&](Cell each) {
      const Cell cell = stone.place.cell + each;
      return level.ground.height(cell) == stone.place.height && !taken.contains(cell) &&
             !builder.stacks.contains(cell);
    });
    const Cell cell = stone.place.cell + (side == four_sides.end() ? Cell{} : *side);
    taken.insert(cell);
    level.pedestals.push_back({WordId::none, {cell, stone.place.height}});
  }
}

void place_rune(const Entry& entry, LevelBuilder& builder) {
  read_placed_word(entry, builder, builder.level.runes);
}

void place_stone(const Entry& entry, LevelBuilder& builder) {
  read_placed_word(entry, builder, builder.level.pedestals);
}

void place_unlock(const Entry& entry, LevelBuilder& builder) {
  entry["feature"].one_of("feature", std::array{std::string_view("drawing")});
  if (const std::optional<Footing> place = builder.read_fixture_place(entry["at"]))
    builder.level.unlocks.push_back(*place);
}

}  // namespace rephrased
