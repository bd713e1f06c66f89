#include "content/level_puzzle.hpp"

#include <algorithm>

#include "content/grid_text.hpp"
#include "content/level_site.hpp"
#include "world/matter.hpp"

namespace rephrased {

namespace {

void read_ground(const Value& value, LevelSite& site) {
  constexpr std::string_view waters = "^>v<~";  // In the order of Facing, and then still.
  const auto rows =
      read_grid(value, "0123456789.~^>v<", "a digit is a height, . a void, ~ water, and ^ > v < a current");
  if (!rows) return;
  const std::optional<WordId> water = site.lexicon.find("WATER");
  Ground& ground = site.level.ground =
      Ground(static_cast<int>(rows->front().size()), static_cast<int>(rows->size()));
  for (int y = 0; y < ground.depth(); ++y) {
    for (int x = 0; x < ground.width(); ++x) {
      const char mark = (*rows)[y][x];
      const std::size_t flow = waters.find(mark);
      if (mark != '.')
        ground.edit({x, y}).height =
            static_cast<std::int8_t>(flow == std::string_view::npos ? mark - '0' : 0);
      if (flow == std::string_view::npos) continue;
      if (!water || !site.lexicon[*water].body)
        return value.fault("~ needs the noun WATER, which is not among the words");
      Thing thing{{.cell = {x, y},
                   .facing = mark == '~' ? Facing::south : static_cast<Facing>(flow),
                   .flows = mark != '~'}};
      embody(site.lexicon, thing, *water);
      site.stacks[thing.cell].push_back(thing);
      site.map_water.push_back({thing});
    }
  }
}

void read_shallows(const Value& table, LevelSite& site) {
  const std::optional<Cell> corner = site.read_cell(table["at"].required());
  const Cell size = table["size"].cell().value_or(Cell{1, 1});
  if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largest_side) {
    return table["size"].fault(concat("a size is [columns, rows], each from 1 to ", largest_side));
  }
  if (!corner || !site.is_inside(table["size"], *corner + size - Cell{1, 1})) return;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) site.level.ground.edit(*corner + Cell{x, y}).marked_water = true;
  }
}

void read_ends(const Value& start, const Value& goal, LevelSite& site) {
  const auto read_end = [&site](const Value& value) {
    const std::optional<Cell> cell = site.read_cell(value);
    if (cell && !site.stacks.contains(*cell)) site.shelf_at(value, cell);
    return cell;
  };
  site.level.goal = read_end(goal).value_or(Cell{});
  const std::optional<Cell> cell = read_end(start);
  site.level.start = cell.value_or(Cell{});
  if (!cell || !site.stacks.contains(*cell)) return;
  for (const Thing& thing : site.stacks.at(*cell)) {
    if (has_top(thing) || !stops_sol(thing, {}) || thing.height >= site.level.ground.height(*cell) + 2)
      continue;
    return start.fault(
        concat("Sol would start inside the ", site.lexicon[thing.noun].name, " at ", toml_cell(*cell)));
  }
}

void read_voice(const Value& list, const Lexicon& lexicon, Level& level) {
  if (!list) return;
  std::vector<WordId>& voice = level.voice.emplace();
  for (const Value& item : list.items()) {
    const std::optional<WordId> word = read_word_name(item, lexicon);
    if (word && !lexicon[*word].needs_bell) {
      item.fault(concat(lexicon[*word].name,
                        " is always heard, so it has no bell; a voice lists verbs, SOL and TIME"));
    } else if (word && std::ranges::find(voice, *word) == voice.end()) {
      voice.push_back(*word);
    }
  }
}

}  // namespace

void read_puzzle(const Value& root, const Content& content, LevelFile& file) {
  LevelSite site(content, file);
  read_ground(root["ground"].required(), site);
  for (const Value& table : LevelSite::limited(root["shallows"])) read_shallows(table, site);
  read_things(root["thing"], site);
  read_ends(root["start"].required(), root["goal"].required(), site);
  read_voice(root["voice"], site.lexicon, site.level);
  site.level.is_ending = root["ending"].flag_or(false);
  read_fixtures(root, site);
  read_gates(root, site);
}

}  // namespace rephrased
