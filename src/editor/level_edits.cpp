#include "editor/level_edits.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "content/levels/furniture_kinds.hpp"
#include "content/toml/document.hpp"
#include "content/toml/grid_text.hpp"

namespace rephrased {

namespace {

constexpr std::array<std::string_view, 2> maps{"ground", "surface"};

std::vector<std::string> rows_of(const TomlText& toml, std::string_view key) {
  const TomlNode* node = toml.root().find(key);
  return lines_of(node == nullptr ? std::string_view() : node->text);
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
  return fmt::format("{} {} {}{}", words[0], cell.x + by.x, cell.y + by.y,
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
    if (const TomlNode* node = toml.find(item, key)) return fmt::format("{} {}", item.list, node->text);
  }
  return item.list;
}

void move_item(TomlText& toml, const Item& item, Cell to) {
  const Cell from = *toml.find(item, "at")->cell();
  const Cell extent = extent_of(toml, item);
  toml.set(item, "at", toml_cell(to));
  if (!find_furniture_kind(item.list)->opens_gates && item.list != "altar") return;
  rewrite_cells(toml, "gate", "links", [&](Cell link) {
    const Cell within = link - from;
    return within.x >= 0 && within.y >= 0 && within.x < extent.x && within.y < extent.y ? to + within : link;
  });
}

}  // namespace rephrased
