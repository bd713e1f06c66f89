#include "content/level_puzzle.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "content/grid_text.hpp"
#include "world/matter.hpp"

namespace rephrased {
namespace {

constexpr std::size_t largest_altar = 10;
constexpr std::size_t most_fixtures = 1000;  // Of each kind.
constexpr int highest_stack = 40;

std::string spell(Cell cell) {
  return concat("[", cell.x, ", ", cell.y, "]");
}

class PuzzleReader {
public:
  PuzzleReader(const Lexicon& lexicon, LevelFile& file)
      : lexicon_(lexicon), file_(file), level_(file.level) {}

  void read(const Value& root) {
    read_ground(root["ground"].required());
    for (const Value& table : root["shallows"].items()) read_shallows(table);
    read_things(root["thing"]);
    read_ends(root["start"].required(), root["goal"].required());
    read_voice(root["voice"]);
    for (const Value& table : limited(root["rune"])) read_placed_word(table, level_.runes);
    for (const Value& table : limited(root["stone"])) read_placed_word(table, level_.pedestals);
    for (const Value& table : limited(root["altar"])) read_altar(table);
    for (const Value& table : limited(root["unlock"])) read_unlock(table);
  }

private:
  static std::vector<Value> limited(const Value& list) {
    std::vector<Value> items = list.items();
    if (items.size() <= most_fixtures) return items;
    items[most_fixtures].fault(
        concat("there are ", items.size(), " of ", quote(list.key()), "; the limit is ", most_fixtures));
    return {};
  }

  void read_ground(const Value& value) {
    const auto rows = read_grid(value, "0123456789.~", "a digit is a height, . a void and ~ water");
    if (!rows) return;
    level_.ground = Ground(static_cast<int>(rows->front().size()), static_cast<int>(rows->size()));
    for (int y = 0; y < level_.ground.depth(); ++y) {
      for (int x = 0; x < level_.ground.width(); ++x) {
        const char mark = (*rows)[y][x];
        if (mark != '.')
          level_.ground.edit({x, y}).height = static_cast<std::int8_t>(mark == '~' ? 0 : mark - '0');
        if (mark == '~') water_.push_back({x, y});
      }
    }
    const std::optional<WordId> water = lexicon_.find("WATER");
    if (!water || !lexicon_[*water].body) {
      if (!water_.empty()) value.fault("~ needs the noun WATER, which is not among the words");
      water_.clear();
    }
    for (const Cell cell : water_) stacks_[cell].push_back({.noun = *water, .cell = cell});
  }

  bool is_inside(const Value& value, Cell cell) const {
    const Ground& ground = level_.ground;
    if (ground.width() > 0 && !ground.contains(cell)) {
      value.fault(concat(spell(cell), " is outside the level, which runs from [0, 0] to ",
                         spell({ground.width() - 1, ground.depth() - 1})));
    }
    return ground.contains(cell);
  }

  std::optional<Cell> read_cell(const Value& value) const {
    const std::optional<Cell> cell = value.cell();
    return cell && is_inside(value, *cell) ? cell : std::nullopt;
  }

  // Runes and slots stand on the ground, or clear of the water that covers it.
  std::optional<Footing> shelf_at(const Value& value, std::optional<Cell> cell) const {
    if (!cell) return std::nullopt;
    if (level_.ground.is_void(*cell)) {
      value.fault(concat(spell(*cell), " is a void, with no ground to stand on"));
      return std::nullopt;
    }
    const auto stack = stacks_.find(*cell);
    const bool flooded = stack != stacks_.end() && has_trait(lexicon_, stack->second.front(), Trait::liquid);
    return Footing{*cell, flooded ? top_of(lexicon_, stack->second.front()) : level_.ground.height(*cell)};
  }

  void read_shallows(const Value& table) {
    const std::optional<Cell> corner = read_cell(table["at"].required());
    const Cell size = table["size"].cell().value_or(Cell{1, 1});
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largest_side) {
      return table["size"].fault(concat("a size is [columns, rows], each from 1 to ", largest_side));
    }
    if (!corner || !is_inside(table["size"], *corner + size - Cell{1, 1})) return;
    for (int y = 0; y < size.y; ++y) {
      for (int x = 0; x < size.x; ++x) level_.ground.edit(*corner + Cell{x, y}).marked_water = true;
    }
  }

  void read_things(const Value& list) {
    const std::vector<Value> tables = list.items();
    if (const std::size_t count = tables.size() + water_.size(); count > most_things) {
      return list.fault(
          concat("the level has ", count, " things, counting each ~; the limit is ", most_things));
    }
    for (const Value& table : tables) read_thing(table);
    for (const Cell cell : water_) add_thing(stacks_[cell].front(), "");
  }

  void read_thing(const Value& table) {
    Thing thing;
    thing.facing = table["facing"].choice_or(thing.facing, "facing", facing_names);
    thing.size = table["size"].choice_or(thing.size, "size", size_names);
    thing.age = table["age"].choice_or(thing.age, "age", age_names);
    for (const Value& status : table["statuses"].items()) {
      if (const auto index = status.one_of("status", status_names))
        thing.statuses.set(static_cast<Status>(*index));
    }
    const std::string id(trim(table["id"].text_or("")));
    if (!id.empty() && !ids_.insert(id).second)
      table["id"].fault(concat("another thing has the id ", quote(id)));

    const std::optional<Cell> cell = read_cell(table["at"].required());
    const std::optional<WordId> noun = read_word_name(table["noun"].required(), lexicon_);
    if (noun && !lexicon_[*noun].body) {
      const char* reason = lexicon_.is_verb(*noun) ? " is a verb, not a noun"
                                                   : " names no things: its record has no [thing] table";
      return table["noun"].fault(concat(lexicon_[*noun].name, reason));
    }
    if (!cell || !noun) return;
    thing.noun = *noun;
    thing.cell = *cell;
    if (has_trait(lexicon_, thing, Trait::shines) && !thing.is(Status::broken))
      thing.statuses.set(Status::lit);

    // Things in one cell stack in the order of the file.
    std::vector<Thing>& stack = stacks_[*cell];
    thing.height = std::max(level_.ground.height(*cell), 0);
    for (const Thing& below : stack) {
      if (supports(lexicon_, below, thing)) thing.height = std::max(thing.height, top_of(lexicon_, below));
    }
    if (thing.height > highest_stack || stack.size() > highest_stack) {
      return table["at"].fault(concat("the stack at ", spell(*cell), " is over the limit of ", highest_stack,
                                      " metres or things"));
    }
    stack.push_back(thing);
    add_thing(thing, id);
  }

  void add_thing(const Thing& thing, const std::string& id) {
    file_.thing_ids.push_back(id.empty() ? concat(lexicon_[thing.noun].name, "#", level_.things.size()) : id);
    level_.things.push_back(thing);
  }

  void read_ends(const Value& start, const Value& goal) {
    const auto read_end = [this](const Value& value) {
      const std::optional<Cell> cell = read_cell(value);
      if (cell && !stacks_.contains(*cell)) shelf_at(value, cell);
      return cell;
    };
    level_.goal = read_end(goal).value_or(Cell{});
    const std::optional<Cell> cell = read_end(start);
    if (!cell) return;
    level_.start = *cell;
    for (const Thing& thing : stacks_[*cell]) {
      if (!stops_sol(lexicon_, thing) || has_trait(lexicon_, thing, Trait::block)) continue;
      return start.fault(
          concat("Sol would start inside the ", lexicon_[thing.noun].name, " at ", spell(*cell)));
    }
    if (stacks_[*cell].empty()) stacks_.erase(*cell);
  }

  void read_voice(const Value& list) {
    if (!list) return;
    std::vector<WordId>& voice = level_.voice.emplace();
    for (const Value& item : list.items()) {
      const std::optional<WordId> word = read_word_name(item, lexicon_);
      if (word && !lexicon_[*word].needs_bell) {
        item.fault(concat(lexicon_[*word].name,
                          " is always heard, so it has no bell; a voice lists verbs, SOL and TIME"));
      } else if (word && std::ranges::find(voice, *word) == voice.end()) {
        voice.push_back(*word);
      }
    }
  }

  void read_placed_word(const Value& table, std::vector<PlacedWord>& list) const {
    const std::optional<WordId> word = read_word_name(table["word"].required(), lexicon_);
    const std::optional<Footing> place = shelf_at(table["at"], read_cell(table["at"].required()));
    if (word && place) list.push_back({*word, *place});
  }

  void read_unlock(const Value& table) {
    constexpr std::array<std::string_view, 1> features{"drawing"};
    table["feature"].required().one_of("feature", features);
    if (const auto place = shelf_at(table["at"], read_cell(table["at"].required())))
      level_.unlocks.push_back(*place);
  }

  int read_slot(const Value& value, std::optional<Cell> cell) {
    const std::optional<std::string> text = value.text();
    if (!text || trim(*text) == "#") return no_slot;
    const WordId word =
        trim(*text).empty() ? WordId::none : read_word_name(value, lexicon_).value_or(WordId::none);
    const std::optional<Footing> place =
        cell && is_inside(value, *cell) ? shelf_at(value, cell) : std::nullopt;
    if (!place) return no_slot;
    if (!slot_cells_.insert(*cell).second) value.fault(concat("another altar has a slot at ", spell(*cell)));
    level_.slots.push_back({*place, static_cast<int>(level_.altars.size()), word});
    return static_cast<int>(level_.slots.size()) - 1;
  }

  void read_altar(const Value& table) {
    Altar altar{.mirror = table["mirror"].flag_or(false)};
    const std::optional<Cell> corner = read_cell(table["at"].required());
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
        line.push_back(read_slot(items[x], corner ? std::optional(*corner + Cell{x, y}) : std::nullopt));
        columns[x][y] = line.back();
      }
    }
    if (slots && columns.empty()) slots.fault("the altar has no slots");
    altar.lines.insert(altar.lines.end(), columns.begin(), columns.end());
    level_.altars.push_back(std::move(altar));
  }

  const Lexicon& lexicon_;
  LevelFile& file_;
  Level& level_;
  std::vector<Cell> water_;
  std::map<Cell, std::vector<Thing>> stacks_;
  std::set<std::string> ids_;
  std::set<Cell> slot_cells_;
};

}  // namespace

void read_puzzle(const Value& root, const Lexicon& lexicon, LevelFile& file) {
  PuzzleReader(lexicon, file).read(root);
}

}  // namespace rephrased
