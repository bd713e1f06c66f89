// Reads the ground, and from there on all of a level that the rules see.

#include <algorithm>

#include "content/levels/level_builder.hpp"
#include "content/toml/grid_text.hpp"
#include "world/things/matter.hpp"

namespace rephrased {

namespace {

void read_ground(const Value& value, LevelBuilder& builder) {
  constexpr std::string_view waters = "^>v<~";  // In the order of Facing, and then still.
  const auto rows =
      read_grid(value, "0123456789.~^>v<", "a digit is a height, . a void, ~ water, and ^ > v < a current");
  if (!rows) return;
  const std::optional<WordId> water = builder.lexicon.find("WATER");
  Ground& ground = builder.level.ground =
      Ground(static_cast<int>(rows->front().size()), static_cast<int>(rows->size()));
  for (int y = 0; y < ground.depth(); ++y) {
    for (int x = 0; x < ground.width(); ++x) {
      const char mark = (*rows)[y][x];
      const std::size_t flow = waters.find(mark);
      if (mark != '.')
        ground.edit({x, y}).height =
            static_cast<std::int8_t>(flow == std::string_view::npos ? mark - '0' : 0);
      if (flow == std::string_view::npos) continue;
      if (!water || !builder.lexicon[*water].body)
        return value.fault("~ needs the noun WATER, which is not among the words");
      Thing thing{{.cell = {x, y},
                   .facing = mark == '~' ? Facing::south : static_cast<Facing>(flow),
                   .flows = mark != '~'}};
      embody(builder.lexicon, thing, *water);
      builder.stacks[thing.cell].push_back(thing);
      builder.map_water.push_back({thing});
    }
  }
}

void read_ends(const Value& start, const Value& goal, LevelBuilder& builder) {
  const auto read_end = [&builder](const Value& value) {
    const std::optional<Cell> cell = builder.read_cell(value);
    if (cell && !builder.stacks.contains(*cell)) builder.fixture_place_at(value, cell);
    return cell;
  };
  builder.level.goal = read_end(goal).value_or(Cell{});
  const std::optional<Cell> cell = read_end(start);
  builder.level.start = cell.value_or(Cell{});
  if (!cell || !builder.stacks.contains(*cell)) return;
  for (const Thing& thing : builder.stacks.at(*cell)) {
    if (has_top(thing) || !stops_sol(thing, {}) || thing.height >= builder.level.ground.height(*cell) + 2)
      continue;
    return start.fault(fmt::format("Sol would start inside the {} at {}", builder.lexicon[thing.noun].name,
                                   toml_cell(*cell)));
  }
}

// A region hears every verb unless it says otherwise.
void give_region_a_voice(const Entry& root, LevelBuilder& builder) {
  if (!builder.file.is_region || root["voice"]) return;
  std::vector<WordId>& voice = builder.level.voice.emplace(builder.lexicon.ids());
  std::erase_if(voice, [&builder](WordId word) { return !builder.lexicon.is_verb(word); });
}

void read_voice(const Value& list, const Lexicon& lexicon, Level& level) {
  if (!list) return;
  std::vector<WordId>& voice = level.voice.emplace();
  for (const Value& item : list.items()) {
    const std::optional<WordId> word = read_word_name(item, lexicon);
    if (word && !lexicon[*word].needs_bell) {
      item.fault(fmt::format("{} is always heard, so it has no bell; a voice lists verbs, SOL and TIME",
                             lexicon[*word].name));
    } else if (word && std::ranges::find(voice, *word) == voice.end()) {
      voice.push_back(*word);
    }
  }
}

}  // namespace

void place_shallows(const Entry& entry, LevelBuilder& builder) {
  const std::optional<Cell> corner = builder.read_cell(entry["at"]);
  const Cell size = entry["size"].cell().value_or(Cell{1, 1});
  if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largest_side) {
    return entry["size"].fault(fmt::format("a size is [columns, rows], each from 1 to {}", largest_side));
  }
  if (!corner || !builder.is_inside(entry["size"], *corner + size - Cell{1, 1})) return;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) builder.level.ground.edit(*corner + Cell{x, y}).marked_water = true;
  }
}

void read_puzzle(const Entry& root, LevelBuilder& builder) {
  using enum FurnitureKind::Stage;
  const Value& table = root.table();
  read_ground(table["ground"].required(), builder);
  builder.place(table, ground);
  builder.place(table, things);
  finish_things(builder);
  read_ends(table["start"].required(), table["goal"].required(), builder);
  read_voice(root["voice"], builder.lexicon, builder.level);
  give_region_a_voice(root, builder);
  builder.level.is_ending = table["ending"].flag_or(false);
  builder.place(table, fixtures);
  builder.place(table, gates);
  add_spare_pedestals(builder);
}

}  // namespace rephrased
