#include "content/toml/grid_text.hpp"

#include <algorithm>
#include <map>

namespace rephrased {
namespace {

struct Row {
  std::string text;
  int line = 0;
};

// The odd row out is the one to blame, even when it comes first.
std::size_t usual_width(const std::vector<Row>& rows) {
  std::map<std::size_t, int> counts;
  for (const Row& row : rows) ++counts[row.text.size()];
  return std::ranges::max_element(counts, {},
                                  [](const auto& entry) { return std::pair(entry.second, entry.first); })
      ->first;
}

std::string_view letter_at(std::string_view text, std::size_t start) {
  std::size_t end = start + 1;
  while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
  return text.substr(start, end - start);
}

}  // namespace

std::optional<std::vector<std::string>> read_grid(const Value& value, std::string_view allowed,
                                                  std::string_view legend) {
  const std::optional<std::string> text = value.text();
  if (!text) return std::nullopt;

  // Counted back from the closing quotes, because TOML drops a line end after the opening ones.
  const std::vector<std::string_view> lines = split(*text, '\n');
  int line = value.last_line() - static_cast<int>(lines.size());
  std::vector<Row> rows;
  for (const std::string_view row : lines) {
    ++line;
    if (!row.empty()) rows.push_back({to_lower(row), std::max(line, value.line())});
  }
  if (rows.empty()) {
    value.fault(fmt::format("{} has no rows", quote(value.key())));
    return std::nullopt;
  }
  const std::size_t width = usual_width(rows);
  if (width > largest_side || rows.size() > largest_side) {
    value.fault(fmt::format("{} is {} x {} cells; the limit is {} x {}", quote(value.key()), width,
                            rows.size(), largest_side, largest_side));
    return std::nullopt;
  }

  std::vector<std::string> grid;
  for (const Row& row : rows) {
    if (const std::size_t stray = row.text.find_first_not_of(allowed); stray != std::string::npos) {
      value.fault_on_line(row.line, fmt::format("{} in column {} means nothing: {}",
                                                quote(letter_at(row.text, stray)), stray, legend));
    } else if (row.text.size() != width) {
      value.fault_on_line(
          row.line, fmt::format("this row has {} cells, but the others have {}", row.text.size(), width));
    } else {
      grid.push_back(row.text);
    }
  }
  if (grid.size() != rows.size()) return std::nullopt;
  return grid;
}

}  // namespace rephrased
