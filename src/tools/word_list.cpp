#include "tools/word_list.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace rephrased {
namespace {

struct Row {
  std::vector<std::string> cells;
  std::vector<bool> are_quoted;
  bool is_closed = true;
  bool runs_on = false;  // With spaces between its cells, something seems to follow the definition.
};

// Takes a cell in quotes off the front, where two quotes stand for one.
std::optional<std::string> take_quoted(std::string_view& text) {
  std::string cell;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == '"' && text.substr(++i, 1) != "\"") {
      text.remove_prefix(i);
      return cell;
    }
    cell += text[i];
  }
  return std::nullopt;
}

// Words and classes have none of these in them, so the first tells what parts the cells. With spaces, the
// definition is all the rest.
char separator_of(std::string_view line) {
  const std::size_t word_end = line.find_first_of(" \t,;");
  const std::size_t next = line.find_first_not_of(' ', std::min(word_end, line.size()));
  return next != std::string_view::npos && std::string_view("\t,;").find(line[next]) != std::string_view::npos
             ? line[next]
             : ' ';
}

Row split_row(std::string_view line, char separator) {
  Row row;
  while (!line.empty()) {
    line.remove_prefix(std::min(line.find_first_not_of(separator == ' ' ? " \t" : " "), line.size()));
    const bool is_the_rest = separator == ' ' && row.cells.size() == 2;
    std::string_view rest = line;
    const std::optional<std::string> quoted = line.starts_with('"') ? take_quoted(rest) : std::nullopt;
    const std::size_t end =
        is_the_rest ? rest.size()
                    : std::min(rest.find_first_of(separator == ' ' ? " \t" : std::string(1, separator), 0),
                               rest.size());
    const bool is_quoted = quoted && trim(rest.substr(0, end)).empty();
    row.runs_on = is_the_rest && (trim(line).find('\t') != std::string_view::npos ||
                                  (quoted && !is_quoted && quoted->ends_with('.')));
    row.is_closed = row.is_closed && (quoted || !line.starts_with('"'));
    row.cells.emplace_back(is_quoted ? *quoted : trim(line.substr(0, line.size() - rest.size() + end)));
    row.are_quoted.push_back(is_quoted);
    line = rest.substr(std::min(end + 1, rest.size()));
  }
  while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
  return row;
}

struct Columns {
  std::array<std::size_t, 3> places{0, 1, 2};
  std::optional<std::size_t> count;  // If there is a heading.
  std::optional<char> separator;
};

std::optional<Columns> heading_of(const Row& row) {
  Columns columns{.count = row.cells.size()};
  constexpr std::array names{"word", "class", "definition"};
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto found = std::ranges::find(row.cells, names[i], to_lower);
    if (found == row.cells.end() && i < 2) return std::nullopt;
    if (found != row.cells.end()) columns.places[i] = found - row.cells.begin();
  }
  return columns;
}

}  // namespace

std::vector<ListedWord> read_word_list(std::string_view text, const std::string& file, Faults& faults) {
  std::vector<ListedWord> words;
  Columns columns;
  int number = 0;
  for (std::string_view line : split(text, '\n')) {
    ++number;
    const std::string_view filled = line.substr(std::min(line.find_first_not_of(" \t,;"), line.size()));
    if (filled.empty() || filled.starts_with('#')) continue;
    // Under a heading any column may come first, or be empty.
    const bool is_as_headed =
        columns.separator && split_row(line, *columns.separator).cells.size() >= columns.places.size();
    const char separator = is_as_headed ? *columns.separator : separator_of(filled);
    Row row = split_row(is_as_headed ? line : filled, separator);
    if (separator == '\t' && !columns.count) std::erase(row.cells, "");  // Tabs that only line things up.
    if (words.empty() && heading_of(row)) {
      columns = heading_of(split_row(line, separator)).value_or(Columns{});
      if (separator != ' ') columns.separator = separator;
      continue;
    }
    const std::size_t last = columns.places[2];
    if (!row.is_closed) {
      faults.push_back({file, number, "a quote is not closed; a definition must be on one line"});
    } else if (row.runs_on) {
      faults.push_back(
          {file, number, "something follows the definition; take it out, or put tabs between all the cells"});
    } else if (row.cells.size() > std::max<std::size_t>(columns.count.value_or(0), 3) && separator != '\t' &&
               !row.are_quoted[last]) {
      faults.push_back({file, number,
                        fmt::format("the row has {} cells; put a definition that has \"{}\" in quotes, or "
                                    "name each column in a first row",
                                    row.cells.size(), separator)});
    } else {
      const auto cell = [&](std::size_t i) {
        return columns.places[i] < row.cells.size() ? row.cells[columns.places[i]] : "";
      };
      words.push_back({number, cell(0), cell(1), cell(2)});
    }
  }
  return words;
}

}  // namespace rephrased
