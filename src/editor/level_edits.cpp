#include "editor/level_edits.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "content/document.hpp"
#include "content/grid_text.hpp"

namespace rephrased {

namespace {

constexpr std::array<std::string_view, 2> maps{"ground", "surface"};

std::vector<std::string> rows_of(const TomlText& toml, std::string_view key) {
  std::vector<std::string> rows;
  const TomlNode* node = toml.root().find(key);
  for (const std::string_view row : split(node == nullptr ? std::string_view() : node->text, '\n')) {
    if (!row.empty()) rows.emplace_back(row);
  }
  return rows;
}

// Calls `change` with each cell that the level names in a list of links or frames, and writes what it gives.
void rewrite_cells(TomlText& toml, const std::string& list, std::string_view key,
                   const std::function<Cell(Cell)>& change) {
  for (Item item{list}; toml.find(item) != nullptr; ++item.index) {
    for (std::size_t i = 0; toml.find(item, key) != nullptr && i < toml.find(item, key)->children.size();
         ++i) {
      const TomlNode& node = toml.find(item, key)->children[i];
      if (const std::optional<Cell> cell = node.cell(); cell && change(*cell) != *cell)
        toml.replace(node, toml_cell(change(*cell)));
    }
  }
}

std::string shifted_step(const std::string& line, Cell by) {
  constexpr std::array<std::string_view, 5> with_cells{"walk", "take", "put", "split", "use"};
  const std::vector<std::string_view> words = split_words(line);
  Cell cell;
  const auto read = [](std::string_view word, int& number) {
    return std::from_chars(word.data(), word.data() + word.size(), number).ec == std::errc{};
  };
  if (words.size() < 3 || !find_name(words[0], with_cells) || !read(words[1], cell.x) ||
      !read(words[2], cell.y))
    return line;
  return concat(words[0], " ", cell.x + by.x, " ", cell.y + by.y,
                line.substr(words[2].data() + words[2].size() - line.data()));
}

void shift_all(TomlText& toml, Cell by) {
  for (const char* key : {"start", "goal"}) toml.set({}, key, toml_cell(*toml.root().find(key)->cell() + by));
  for (const Item& item : placed_items(toml)) {
    toml.set(item, "at", toml_cell(*toml.find(item, "at")->cell() + by));
    if (const TomlNode* focus = toml.find(item, "focus")) {
      const std::vector<float> at = focus->numbers();
      toml.replace(*focus,
                   toml_numbers({at[0] + static_cast<float>(by.x), at[1], at[2] + static_cast<float>(by.y)}));
    }
  }
  const auto shift = [by](Cell cell) { return cell + by; };
  rewrite_cells(toml, "gate", "links", shift);
  rewrite_cells(toml, "camera", "frames", shift);
  for (const char* key : {"solution", "trap"}) {
    std::vector<std::string> steps = rows_of(toml, key);
    for (std::string& step : steps) step = shifted_step(step, by);
    if (!steps.empty()) toml.set({}, key, toml_lines(steps));
  }
}

std::string free_id(const TomlText& toml, const std::string& stem) {
  const TomlNode* things = toml.root().find("thing");
  for (int number = 1;; ++number) {
    std::string id = number == 1 ? stem : concat(stem, " ", number);
    if (things == nullptr || std::ranges::none_of(things->children, [&id](const TomlNode& thing) {
          return thing.find("id") != nullptr && thing.find("id")->text == id;
        }))
      return id;
  }
}

struct Opener {
  std::string label;
  std::string link;
  Cell cell;
};

void add_locks(const TomlNode& altar, std::vector<Opener>& openers) {
  Cell cell = *altar.find("at")->cell();
  for (const TomlNode& row : altar.find("slots")->children) {
    for (int x = 0; x < std::ssize(row.children); ++x) {
      const Cell at = cell + Cell{x, 0};
      if (to_lower(trim(row.children[x].text)).starts_with("lock"))
        openers.push_back({concat("lock slot ", toml_cell(at)), toml_cell(at), at});
    }
    ++cell.y;
  }
}

std::vector<Opener> openers_of(const TomlText& toml) {
  std::vector<Opener> openers;
  for (const Item& item : placed_items(toml)) {
    const TomlNode& table = *toml.find(item);
    const Cell cell = *table.find("at")->cell();
    if (item.list == "plate" || item.list == "sun_lock" || item.list == "listener")
      openers.push_back({concat(item.list, " ", toml_cell(cell)), toml_cell(cell), cell});
    if (item.list == "altar") add_locks(table, openers);
    if (const TomlNode* id = table.find("id")) openers.push_back({id->text, toml_text(id->text), cell});
  }
  return openers;
}

}  // namespace

char mark_at(const TomlText& toml, std::string_view map, Cell cell) {
  const std::vector<std::string> rows = rows_of(toml, map);
  const bool is_inside =
      cell.x >= 0 && cell.y >= 0 && cell.y < std::ssize(rows) && cell.x < std::ssize(rows.front());
  return is_inside ? rows[cell.y][cell.x] : '.';
}

char raised(char mark, int step) {
  const bool is_digit = mark >= '0' && mark <= '9';
  const int height = (is_digit ? mark - '0' : 0) + step;
  return height < (is_digit ? 0 : 1) ? '.' : static_cast<char>('0' + std::min(height, 9));
}

Cell paint(TomlText& toml, std::string_view map, Cell cell, char mark) {
  if (mark_at(toml, map, cell) == mark || std::max(std::abs(cell.x), std::abs(cell.y)) > largest_side)
    return {};
  const std::vector<std::string> ground = rows_of(toml, "ground");
  const Cell shift{std::max(-cell.x, 0), std::max(-cell.y, 0)};
  const Cell size = Cell{std::max<int>(cell.x + 1, std::ssize(ground.front())),
                         std::max<int>(cell.y + 1, std::ssize(ground))} +
                    shift;
  if (shift != Cell{}) shift_all(toml, shift);
  for (const std::string_view key : maps) {
    const std::vector<std::string> old = rows_of(toml, key);
    if (old.empty() && key != map) continue;
    std::vector<std::string> rows(size.y, std::string(size.x, '.'));
    for (std::size_t y = 0; y < old.size(); ++y) rows[y + shift.y].replace(shift.x, old[y].size(), old[y]);
    if (key == map) rows[cell.y + shift.y][cell.x + shift.x] = mark;
    if (rows != old) toml.set({}, key, toml_lines(rows));
  }
  return shift;
}

std::vector<Stamp> stamps_of(const Content& content) {
  std::vector<Stamp> stamps;
  const auto add = [&stamps](const std::string& list, const char* key, const std::string& value) {
    stamps.push_back({concat(list, " ", value), list, {{key, toml_text(value)}}});
  };
  const Lexicon& lexicon = content.words.lexicon;
  for (const WordId id : lexicon.ids()) {
    if (lexicon[id].body && !lexicon[id].body->is_unique()) add("thing", "noun", lexicon[id].name);
  }
  stamps.insert(stamps.end(),
                {{"altar of 2 slots", "altar", {{"slots", R"([["", ""]])"}}},
                 {"altar of 3 slots", "altar", {{"slots", R"([["", "", ""]])"}}},
                 {"altar grid", "altar", {{"slots", R"([["", "", ""], ["", "", ""], ["", "", ""]])"}}},
                 {"plate", "plate"},
                 {"sun-lock", "sun_lock"},
                 {"gate", "gate"},
                 {"listener", "listener", {{"noun", R"("ROCK")"}}},
                 {"camera zone", "camera", {{"size", "[3, 3]"}}},
                 {"shallows", "shallows"},
                 {"memory orb", "orb"},
                 {"quill", "unlock", {{"feature", R"("drawing")"}}}});
  for (const auto& [kind, device] : content.devices)
    stamps.push_back(
        {"device " + kind, "thing", {{"id", kind}, {"noun", R"("CLOCK")"}, {"device", toml_text(kind)}}});
  for (const char* list : {"rune", "stone", "bell", "glyph"}) {
    for (const WordId id : lexicon.ids()) {
      if (list != std::string_view("bell") || lexicon[id].needs_bell) add(list, "word", lexicon[id].name);
    }
  }
  for (const auto& [name, model] : content.models) add("scenery", "model", name);
  return stamps;
}

Item place(TomlText& toml, const Stamp& stamp, Cell cell) {
  Fields fields = stamp.fields;
  const bool is_device = !fields.empty() && fields.front().first == "id";
  if (is_device) fields.front().second = toml_text(free_id(toml, fields.front().second));
  fields.emplace(stamp.list == "altar" || stamp.list == "camera" ? fields.begin() : fields.end(), "at",
                 toml_cell(cell));
  std::vector<Opener> openers = openers_of(toml);
  std::ranges::stable_sort(openers, {},
                           [cell](const Opener& opener) { return steps_between(opener.cell, cell); });
  if (stamp.list == "gate")
    fields.emplace_back("links", openers.empty() ? "[]" : toml_list({openers.front().link}));
  for (const Item& other : placed_items(toml)) {
    if (!is_device || other.list != "thing" || toml.find(other, "device") == nullptr ||
        toml.find(other, "id") == nullptr)
      continue;
    fields.emplace_back("linked", toml_text(toml.find(other, "id")->text));
    break;
  }
  if (stamp.list == "bell") {
    const TomlNode* voice = toml.root().find("voice");
    std::vector<std::string> words = voice == nullptr ? std::vector<std::string>{} : voice->texts();
    const std::string word = stamp.label.substr(stamp.list.size() + 1);
    if (std::ranges::count(words, word, to_upper) == 0) words.push_back(word);
    toml.set({}, "voice", toml_texts(words));
  }
  return toml.append(stamp.list, fields);
}

std::vector<Item> placed_items(const TomlText& toml) {
  std::vector<Item> items;
  for (const TomlNode& list : toml.root().children) {
    for (std::size_t i = 0; i < list.children.size(); ++i) {
      if (list.children[i].find("at") != nullptr) items.push_back({list.key, i});
    }
  }
  std::ranges::stable_sort(items, {}, [](const Item& item) { return item.list == "camera"; });
  return items;
}

Cell extent_of(const TomlText& toml, const Item& item) {
  if (const TomlNode* slots = toml.find(item, "slots")) {
    const auto width = [](const TomlNode& row) { return static_cast<int>(row.children.size()); };
    return {width(std::ranges::max(slots->children, {}, width)), static_cast<int>(slots->children.size())};
  }
  const TomlNode* size = toml.find(item, "size");
  return size == nullptr ? Cell{1, 1} : size->cell().value_or(Cell{1, 1});
}

std::vector<Item> items_at(const TomlText& toml, Cell cell) {
  std::vector<Item> items = placed_items(toml);
  std::erase_if(items, [&](const Item& item) {
    const Cell within = cell - *toml.find(item, "at")->cell();
    const Cell extent = extent_of(toml, item);
    return within.x < 0 || within.y < 0 || within.x >= extent.x || within.y >= extent.y;
  });
  return items;
}

std::string label_of(const TomlText& toml, const Item& item) {
  for (const char* key : {"id", "name", "word", "noun", "level", "model"}) {
    if (const TomlNode* node = toml.find(item, key)) return concat(item.list, " ", node->text);
  }
  return item.list;
}

void move_item(TomlText& toml, const Item& item, Cell to) {
  const Cell from = *toml.find(item, "at")->cell();
  const Cell extent = extent_of(toml, item);
  toml.set(item, "at", toml_cell(to));
  if (item.list != "plate" && item.list != "sun_lock" && item.list != "listener" && item.list != "altar")
    return;
  rewrite_cells(toml, "gate", "links", [&](Cell link) {
    const Cell within = link - from;
    return within.x >= 0 && within.y >= 0 && within.x < extent.x && within.y < extent.y ? to + within : link;
  });
}

Fields possible_links(const TomlText& toml) {
  Fields links;
  for (const Opener& opener : openers_of(toml)) links.emplace_back(opener.label, opener.link);
  return links;
}

std::string tidy_link(const TomlNode& link) {
  return link.cell() ? toml_cell(*link.cell()) : toml_text(link.text);
}

}  // namespace rephrased
