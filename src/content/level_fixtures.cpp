// Reads what Sol's hand can use: world runes, stones, altars and the unlock item.
#include <algorithm>
#include <set>

#include "content/art_files.hpp"
#include "content/level_site.hpp"

namespace rephrased {

namespace {

void read_placed_word(const Value& table, const LevelSite& site, std::vector<PlacedWord>& list) {
  const std::optional<WordId> word = read_word_name(table["word"].required(), site.lexicon);
  const std::optional<Footing> place = site.read_shelf(table["at"]);
  const int device = site.read_device_id(table["device"]);
  if (!word || !place) return;
  const auto is_its_word = [&](const DeviceState& state) {
    return (state.refines == WordId::none ? state.gives : state.refines) == *word;
  };
  if (device != no_device && std::ranges::none_of(site.level.devices[device].states, is_its_word))
    table["device"].fault(concat("that device neither gives nor refines ", site.lexicon[*word].name));
  list.push_back({*word, *place, device});
}

void read_hidden_glyph(const Value& table, LevelSite& site) {
  const std::optional<WordId> word = read_word_name(table["word"].required(), site.lexicon);
  const std::optional<Footing> place = site.read_shelf(table["at"]);
  const HiddenGlyph glyph{static_cast<int>(site.level.runes.size()),
                          read_reference(table["model"], "model", site.content.models).value_or("pebble"),
                          table["radius"].number_or(1.2F, 0.3F, 5),
                          to_lower(trim(table["opens"].text_or("")))};
  if (!word || !place) return;
  site.level.runes.push_back({.word = *word, .place = *place, .is_hidden = true});
  site.file.hidden_glyphs.push_back(glyph);
}

// "", "ROCK", "carved ROCK", "lock ROCK", "combining" or "combining ROCK".
Slot read_slot_text(const Value& value, std::vector<std::string_view> words, const Lexicon& lexicon) {
  constexpr std::array<std::string_view, 4> kinds{"general", "carved", "lock", "combining"};
  Slot slot;
  if (const auto kind = words.empty() ? std::nullopt : find_name(words.front(), kinds)) {
    slot.kind = static_cast<Slot::Kind>(*kind);
    words.erase(words.begin());
  }
  if (words.size() > 1) {
    value.fault(unknown_name("kind of slot", words.front(), kinds));
  } else if (!words.empty()) {
    slot.word = lexicon.find(words.front()).value_or(WordId::none);
    if (slot.word == WordId::none) value.fault(unknown_name("word", words.front(), lexicon.names()));
  } else if (slot.kind == Slot::Kind::carved || slot.kind == Slot::Kind::lock) {
    value.fault(concat("this slot needs a word, as in \"", kinds[index_of(slot.kind)], " ROCK\""));
  }
  return slot;
}

int read_slot(const Value& value, std::optional<Cell> cell, LevelSite& site, std::set<Cell>& taken) {
  const std::optional<std::string> text = value.text();
  if (!text || trim(*text) == "#") return no_slot;
  Slot slot = read_slot_text(value, split_words(*text), site.lexicon);
  const std::optional<Footing> place =
      cell && site.is_inside(value, *cell) ? site.shelf_at(value, cell) : std::nullopt;
  if (!place) return no_slot;
  if (!taken.insert(*cell).second) value.fault(concat("another altar has a slot at ", toml_cell(*cell)));
  slot.place = *place;
  slot.altar = static_cast<int>(site.level.altars.size());
  site.level.slots.push_back(slot);
  return static_cast<int>(site.level.slots.size()) - 1;
}

void read_altar(const Value& table, LevelSite& site, std::set<Cell>& taken) {
  Altar altar{.mirror = table["mirror"].flag_or(false)};
  if (const auto model = read_reference(table["model"], "model", site.content.models))
    site.file.altar_models[static_cast<int>(site.level.altars.size())] = *model;
  const std::optional<Cell> corner = site.read_cell(table["at"].required());
  const Value slots = table["slots"].required();
  const std::vector<Value> rows = slots.items();
  if (std::ranges::any_of(rows, &Value::is_text))
    return slots.fault(R"(slots are a list of rows, such as [["ROCK", ""]])");

  std::vector<std::vector<int>> columns;
  for (const Value& row : rows) {
    const std::vector<Value> items = row.items();
    if (std::max(rows.size(), items.size()) > largest_altar) {
      return row.fault(
          concat("the altar is over the limit of ", largest_altar, " x ", largest_altar, " slots"));
    }
    const auto y = static_cast<int>(altar.lines.size());
    std::vector<int>& line = altar.lines.emplace_back();
    columns.resize(std::max(columns.size(), items.size()), std::vector<int>(rows.size(), no_slot));
    for (int x = 0; x < std::ssize(items); ++x) {
      line.push_back(
          read_slot(items[x], corner ? std::optional(*corner + Cell{x, y}) : std::nullopt, site, taken));
      columns[x][y] = line.back();
    }
  }
  if (slots && columns.empty()) slots.fault("the altar has no slots");
  altar.lines.insert(altar.lines.end(), columns.begin(), columns.end());
  site.level.altars.push_back(std::move(altar));
}

// Each stone that splits gets a pedestal for its second half: in a free cell beside it, or else in its own.
void add_spare_pedestals(LevelSite& site, std::set<Cell> taken) {
  Level& level = site.level;
  std::vector<PlacedWord> stones = level.pedestals;
  for (const Slot& slot : level.slots) {
    if (slot.kind == Slot::Kind::general || slot.kind == Slot::Kind::combining)
      stones.push_back({slot.word, slot.place});
  }
  for (const auto* list : {&level.pedestals, &level.runes}) {
    for (const PlacedWord& placed : *list) taken.insert(placed.place.cell);
  }
  for (const PlacedWord& stone : stones) {
    if (stone.word == WordId::none || !site.lexicon[stone.word].parts) continue;
    const auto side = std::ranges::find_if(four_sides, [&](Cell each) {
      const Cell cell = stone.place.cell + each;
      return level.ground.height(cell) == stone.place.height && !taken.contains(cell) &&
             !site.stacks.contains(cell);
    });
    const Cell cell = stone.place.cell + (side == four_sides.end() ? Cell{} : *side);
    taken.insert(cell);
    level.pedestals.push_back({WordId::none, {cell, stone.place.height}});
  }
}

}  // namespace

void read_fixtures(const Value& root, LevelSite& site) {
  constexpr std::array<std::string_view, 1> features{"drawing"};
  std::set<Cell> taken;
  for (const Value& table : LevelSite::limited(root["rune"])) read_placed_word(table, site, site.level.runes);
  for (const Value& table : LevelSite::limited(root["glyph"])) read_hidden_glyph(table, site);
  for (const Value& table : LevelSite::limited(root["stone"]))
    read_placed_word(table, site, site.level.pedestals);
  for (const Value& table : LevelSite::limited(root["altar"])) read_altar(table, site, taken);
  for (const Value& table : LevelSite::limited(root["unlock"])) {
    table["feature"].required().one_of("feature", features);
    if (const auto place = site.read_shelf(table["at"])) site.level.unlocks.push_back(*place);
  }
  for (const Value& table : root["gate"].items()) taken.insert(table["at"].cell().value_or(site.level.goal));
  taken.insert(site.level.goal);
  add_spare_pedestals(site, std::move(taken));
}

}  // namespace rephrased
