#include "content/toml_values.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/text.hpp"

namespace rephrased {
namespace {

std::string joined(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) text += concat(&part == parts.data() ? "" : ", ", part);
  return text;
}

}  // namespace

std::string toml_cell(Cell cell) {
  return concat("[", cell.x, ", ", cell.y, "]");
}

std::string toml_number(float number) {
  std::ostringstream text;
  text << std::round(number * 100) / 100 + 0.0F;
  return text.str();
}

std::string toml_list(const std::vector<std::string>& values) {
  return concat("[", joined(values), "]");
}

std::string toml_texts(const std::vector<std::string>& texts) {
  std::vector<std::string> values(texts.size());
  std::ranges::transform(texts, values.begin(), toml_text);
  return toml_list(values);
}

std::string toml_numbers(const std::vector<float>& numbers) {
  std::vector<std::string> values(numbers.size());
  std::ranges::transform(numbers, values.begin(), toml_number);
  return toml_list(values);
}

std::string toml_table(const Fields& fields) {
  std::vector<std::string> entries;
  entries.reserve(fields.size());
  for (const auto& [key, value] : fields) entries.push_back(concat(key, " = ", value));
  return concat("{ ", joined(entries), " }");
}

std::string toml_lines(const std::vector<std::string>& lines) {
  std::string text = "\"\"\"\n";
  for (const std::string& line : lines) {
    const std::string escaped = toml_text(line);
    text += concat(escaped.substr(1, escaped.size() - 2), "\n");
  }
  return text + R"(""")";
}

}  // namespace rephrased
